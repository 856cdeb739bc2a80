#include "pilot.hpp"

#include "core/format.hpp"
#include "core/text.hpp"
#include "game/camera/camera.hpp"

namespace murk::pilot {
namespace {

/// Degrees a tick. With few rates to choose from, many beats are alike and share a line.
float next_rate(float error, float last, float fastest) {
    constexpr std::array rates{0.0f, 0.25f, 0.5f, 1.0f, 2.0f, 3.0f, 5.0f};
    constexpr float ticks_to_settle = 9;
    const float most = std::min(
        {std::abs(error) / ticks_to_settle, fastest, error * last > 0 ? 3 * std::abs(last) : 1.0f});
    const float rate = *std::prev(std::ranges::upper_bound(rates, most));
    // A turn that has begun is finished, so that it need not begin again at once.
    const bool finishing = rate == 0 && error * last > 0 && std::abs(error) > 0.6f;
    const float chosen = finishing ? rates[1] : rate;
    return error < 0 && chosen > 0 ? -chosen : chosen;
}

}  // namespace

void Pilot::hold(const TickInput& input, int ticks) {
    if (input != stretch_.input) end_stretch();
    stretch_.input = input;
    for (int i = 0; i < ticks; ++i) {
        session.tick(input);
        ++stretch_.ticks;
        ++ticks_;
        if (session.met_error()) throw Lost{"the game met an error"};
        if (screen() == "game_over") throw Lost{"the player died"};
    }
    if (screen() != "movie") return;
    // A movie is watched to its end.
    end_stretch();
    stretch_.input = {};
    for (; screen() == "movie"; ++stretch_.ticks, ++ticks_) session.tick({});
}

void Pilot::tap(Action action, int pause) {
    TickInput input;
    input.hold(action);
    hold(input, 1);
    wait(pause);
}

void Pilot::hold_until(const TickInput& input, const std::function<bool()>& done, int seconds,
                       std::string_view what) {
    for (const int end = ticks_ + seconds * ticks_a_second; !done(); hold(input)) {
        if (ticks_ > end) throw Lost{format_text("waited {} s for {}", seconds, what)};
    }
}

Vec2 Pilot::turn_to(float yaw, float pitch, float fastest) {
    const Status now = status();
    const Vec2 last = stretch_.input.look;
    return {next_rate(wrap_degrees(yaw - heading()), last.x, fastest),
            !is_third_person(world()) ? next_rate((pitch - now.pitch) / 2, last.y, 1) : 0};
}

void Pilot::remark(std::string_view line) {
    end_stretch();
    lines_ += format_text("{}\n", line);
}

std::string Pilot::recording() {
    end_stretch();
    return lines_;
}

void Pilot::end_stretch() {
    if (stretch_.ticks > 0) lines_ += format_input_run(stretch_, own_actions) + "\n";
    stretch_.ticks = 0;
}

std::string_view Pilot::screen() const {
    const Screen* open = session.interface().screen();
    return open != nullptr ? open->name() : "";
}

Entity Pilot::entity(std::string_view name) {
    if (const Entity found = world().find(name); found != no_entity) return found;
    std::vector<std::string> names;
    for (const Entity other : world().registry.view<Identity>()) names.push_back(name_of(other));
    throw Lost{format_text("nothing here is called '{}'; {}", name, suggest(name, names))};
}

std::string Pilot::name_of(Entity entity) {
    return world().registry.get<Identity>(entity).name;
}

Vec3 Pilot::position_of(Entity entity) {
    return world().registry.get<Transform>(entity).now.position;
}

float Pilot::distance_to(Vec3 point) const {
    return glm::length(horizontal(point - feet()));
}

float Pilot::bearing_to(Vec3 point) const {
    return wrap_degrees(yaw_of(point - feet()) - heading());
}

float Pilot::heading() const {
    const World& now = session.game().world();
    return is_following(now) ? now.follow.yaw : status().yaw;
}

std::string Pilot::situation() {
    const Status now = status();
    const int seconds = ticks_ / ticks_a_second;
    std::string text =
        format_text("{}:{:02} (tick {}) in {} at {:.1f},{:.1f},{:.1f}, health {:.0f}/{:.0f}",
                    seconds / 60, seconds % 60, ticks_, now.level, now.position.x, now.position.y,
                    now.position.z, now.health, character().max_health);
    if (!now.camera.empty()) text += format_text(", camera {}", now.camera);
    if (!screen().empty()) text += format_text(", screen {}", screen());
    for (const auto& [item, count] : inventory().carried)
        text += count == 1 ? ", " + item : format_text(", {} {}", count, item);
    return text;
}

}  // namespace murk::pilot
