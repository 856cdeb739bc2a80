#include "game/things/people.hpp"

#include "asset/sheets.hpp"
#include "game/base/values.hpp"
#include "game/movement/walker.hpp"
#include "game/navigation/routes.hpp"
#include "game/player/hero.hpp"
#include "game/things/edits.hpp"
#include "game/world/sleep.hpp"

namespace murk {
namespace {

void begin_errand(Errand& errand, Vec3 from, Vec3 goal, float speed) {
    errand.state = Errand::State::Walking;
    errand.goal = goal;
    errand.speed = speed;
    errand.corners.clear();
    errand.mark = from;
    errand.held_up = 0;
}

void plan_errand(World& world, const Walker& walker, Errand& errand) {
    constexpr int most_effort = 6000;
    const Route* route =
        plan_route(world, walker.mover.position, errand.goal, walker.settings.radii.x, most_effort);
    errand.corners.clear();
    if (route != nullptr) errand.corners.assign(route->corners.rbegin(), route->corners.rend());
    // The mesh keeps away from walls, and the goal may be nearer to one.
    if (route == nullptr || route->arrives)
        errand.corners.insert(errand.corners.begin(), errand.goal);
    if (errand.corners.empty()) errand.corners.push_back(walker.mover.position);
}

Errand::State steer_errand(World& world, Entity entity, Walker& walker, Errand& errand) {
    constexpr float near_enough = 0.08f, at_corner = 0.12f, headway = 0.3f;  // metres
    constexpr float fastest_turn = 6;                                        // degrees a tick
    constexpr int planning_period = 30;                                      // ticks
    const Vec3 feet = walker.mover.position;
    const auto gap_to = [&](Vec3 point) { return glm::length(horizontal(point - feet)); };
    const bool is_level = std::abs(errand.goal.y - feet.y) < 2 * walker.settings.radii.y;
    if (is_level && gap_to(errand.goal) < near_enough) return Errand::State::Arrived;

    if (glm::distance(feet, errand.mark) > headway) {
        errand.mark = feet;
        errand.held_up = 0;
    } else if (++errand.held_up > whole_ticks(2 + headway / errand.speed)) {
        // A goal may be on a counter, or in the way of someone else.
        const bool is_beside = is_level && gap_to(errand.goal) < 3 * walker.settings.radii.x;
        return is_beside ? Errand::State::Arrived : Errand::State::Blocked;
    }
    if (errand.corners.empty() || (world.ticks + owner_of(entity)) % planning_period == 0)
        plan_errand(world, walker, errand);
    while (errand.corners.size() > 1 &&
           gap_to(errand.corners.back()) < at_corner + errand.speed * tick_seconds)
        errand.corners.pop_back();

    const float gap = gap_to(errand.corners.back());
    if (gap < near_enough / 2) return Errand::State::Walking;
    Vec3 heading = horizontal(errand.corners.back() - feet) / gap;
    turn_walker(walker, yaw_of(heading), fastest_turn);
    const float facing = std::max(glm::dot(look_direction(walker.yaw), heading), 0.0f);
    // It steps round anyone whom it meets head on.
    if (const auto& bump = walker.mover.bump; bump && bump->triangle == no_triangle) {
        const Vec3 aside = normalize_or(glm::cross(up, bump->normal), heading);
        heading = glm::dot(aside, heading) < -0.01f ? -aside : aside;
    }
    constexpr float slowing = 12;  // the most m/s for each metre left; more overshoots
    const float most = errand.corners.size() == 1 ? gap * slowing : infinity;
    walker.wish.velocity = heading * (std::min(errand.speed, most) * facing);
    return Errand::State::Walking;
}

void continue_patrol(World& world, Entity entity, Errand& errand) {
    const KeyValues values = world.identity_of(entity).values();
    if (errand.patrol.empty() || errand.waited++ < whole_ticks(values.number("patrol_wait")))
        return;
    errand.waited = 0;
    errand.stop %= static_cast<int>(errand.patrol.size());
    const Entity marker = world.find(errand.patrol[errand.stop]);
    if (marker == no_entity) {
        ++errand.stop;
        return;
    }
    errand.scripted = false;
    begin_errand(errand, world.placement_of(entity).position, world.placement_of(marker).position,
                 values.number("walk_speed"));
}

}  // namespace

void show_pace(World& world, Entity entity, float speed) {
    Figure& figure = world.registry.get<Figure>(entity);
    if (figure.is_playing_once()) return;
    const float height = 2 * world.registry.get<Walker>(entity).settings.radii.y;
    if (!world.registry.all_of<Gait>(entity))
        world.registry.emplace<Gait>(entity, gait_of(figure, {.height = height}));
    Gait& gait = world.registry.get<Gait>(entity);
    constexpr float slowest_run = 2.6f;  // m/s
    const Gait::Pace& pace = speed >= slowest_run ? gait.run : gait.walk;
    gait.step_length = 0;
    if (speed > 0 && pace.clip) {
        const float rate = std::clamp(speed / pace.speed, 0.5f, 2.0f);
        figure.play(pace.clip, {.speed = rate});
        gait.step_length = speed * figure.model->clips[*pace.clip].loop_seconds / (2 * rate);
        return;
    }
    const auto own = find_clip(*figure.model, world.identity_of(entity).values().text("clip"));
    stand(figure, own ? own : gait.idle, gait.walk.clip);
}

void add_patrol(World& world, Entity entity) {
    std::vector<std::string> stops = get_texts(world.identity_of(entity).parameters, "patrol");
    if (!stops.empty()) world.registry.emplace<Errand>(entity).patrol = std::move(stops);
}

void send_npc(World& world, Entity entity, Vec3 goal, float speed) {
    Errand& errand = world.registry.get_or_emplace<Errand>(entity);
    begin_errand(errand, world.placement_of(entity).position, goal, speed);
    errand.scripted = true;
    errand.waited = 0;
}

bool is_out_of_range(const World& world, Entity entity) {
    return glm::distance(world.placement_of(entity).position,
                         world.placement_of(world.player).position) > walking_radius;
}

void finish_errand(World& world, Entity entity) {
    wake(world, entity);
    auto [errand, walker] = world.registry.get<Errand, Walker>(entity);
    teleport(world, entity, errand.goal, walker.yaw);
    errand.state = Errand::State::Arrived;
    show_pace(world, entity, 0);
}

void tick_errands(World& world) {
    for (auto [entity, errand, walker] : world.registry.view<Awake, Errand, Walker>().each()) {
        const Vitals* vitals = world.registry.try_get<Vitals>(entity);
        if (is_out_of_range(world, entity)) continue;
        const bool is_able =
            !world.registry.all_of<Rider>(entity) && (vitals == nullptr || vitals->alive());
        const bool walks = errand.state == Errand::State::Walking;
        if (walks && errand.scripted && !is_able) {
            errand.state = Errand::State::Blocked;
            show_pace(world, entity, 0);
        }
        if (!is_able) continue;
        // A patrol stops for a conversation, and for a script that walks the npc itself.
        const bool yields = world.progress.story.holds_player || walker.wish.velocity != Vec3{0};
        if (!walks) {
            if (!yields && errand.company == Errand::Company::None)
                continue_patrol(world, entity, errand);
        } else if (yields && !errand.scripted) {
            errand.state = Errand::State::Blocked;
            show_pace(world, entity, 0);
        } else {
            errand.state = steer_errand(world, entity, walker, errand);
            const bool goes_on = errand.state == Errand::State::Walking;
            if (!goes_on && !errand.scripted) ++errand.stop;
            const bool moves = goes_on && walker.wish.velocity != Vec3{0};
            show_pace(world, entity, moves ? errand.speed : 0);
        }
    }
}

void serialize_errand(Archive archive, World& world, Entity entity) {
    if (!archive.is_reading() && !world.registry.all_of<Errand>(entity)) return;
    static constexpr std::array<std::string_view, 3> states{"arrived", "walking", "blocked"};
    Errand& errand = world.registry.get_or_emplace<Errand>(entity);
    serialize_enum(archive, "state", errand.state, states);
    archive("scripted", errand.scripted);
    archive("goal", errand.goal);
    archive("speed", errand.speed, 0, most_speed);
    archive("corners", errand.corners);
    archive("headway", errand.mark);
    archive("held_up", errand.held_up, -(1 << 30), 1 << 30);
    archive("stop", errand.stop, 0, 1 << 30);
    archive("waited", errand.waited, 0, 1 << 30);
    if (archive.is_reading() || errand.company != Errand::Company::None) {
        static constexpr std::array<std::string_view, 3> companies{"none", "following", "waiting"};
        serialize_enum(archive, "company", errand.company, companies);
        archive("keeping_up", errand.keeping_up);
        archive("trail", errand.trail);
    }
    if (!archive.is_reading()) return;
    if (errand.company != Errand::Company::None) update_solidity(world, entity);
    for (Vec3& mark : errand.trail) mark = sanitized(mark);
    errand.goal = sanitized(errand.goal);
    for (Vec3& corner : errand.corners) corner = sanitized(corner);
}

}  // namespace murk
