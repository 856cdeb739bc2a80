#include "game/input/input.hpp"

#include <algorithm>

namespace murk {
namespace {

bool holds_or_leans(const TickInput& input, Action action) {
    constexpr float well_over = 0.6f;
    return input.holds(action) || (action == Action::Forward && input.move.y > well_over) ||
           (action == Action::Back && input.move.y < -well_over) ||
           (action == Action::Right && input.move.x > well_over) ||
           (action == Action::Left && input.move.x < -well_over);
}

}  // namespace

std::optional<Action> action_named(std::string_view name, OwnActions own) {
    if (const auto* found = std::ranges::find(action_names, name); found != action_names.end())
        return static_cast<Action>(found - action_names.begin());
    const auto found = std::ranges::find(own, name);
    return found == own.end() ? std::nullopt : std::optional{own_action(found - own.begin())};
}

std::vector<std::string> all_action_names(OwnActions own) {
    std::vector<std::string> names{action_names.begin(), action_names.end()};
    names.insert(names.end(), own.begin(), own.end());
    return names;
}

bool Input::pressed(Action action) const {
    return holds_or_leans(now, action) && !holds_or_leans(before, action);
}

Vec2 Input::axes() const {
    const Vec2 keys{held(Action::Right) - held(Action::Left),
                    held(Action::Forward) - held(Action::Back)};
    return glm::clamp(now.move + keys, -1.0f, 1.0f);
}

Vec2 Input::movement() const {
    const Vec2 sum = axes();
    return sum / std::max(glm::length(sum), 1.0f);
}

}  // namespace murk
