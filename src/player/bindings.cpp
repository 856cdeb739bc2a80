#include "player/bindings.hpp"

#include <algorithm>
#include <utility>

namespace murk {
namespace {

/// Left, right, down and up.
using Directions = std::array<std::string_view, 4>;

constexpr Directions moving{"left", "right", "back", "forward"};
constexpr Directions looking{"turn_left", "turn_right", "look_down", "look_up"};

bool is_direction(std::string_view name) {
    return std::ranges::count(moving, name) + std::ranges::count(looking, name) > 0;
}

/// How far the sticks and triggers bound to `directions` lean.
template <class Amount>
Vec2 lean_of(const Keymap& keymap, const Directions& directions, float dead_zone, Amount&& amount) {
    std::array<float, 4> most{};
    for (std::size_t i = 0; i < 4; ++i) {
        for (const Control control : keymap.controls(*bindable_named(directions[i]), Device::Pad)) {
            if (control.is_axis()) most[i] = std::max(most[i], amount(control));
        }
    }
    const Vec2 lean{most[1] - most[0], most[3] - most[2]};
    const float length = glm::length(lean);
    if (length <= dead_zone) return {};
    return lean * ((std::min(length, 1.0f) - dead_zone) / ((1 - dead_zone) * length));
}

std::vector<std::string_view> roles_in_play(const Keymap& keymap, Control control) {
    std::vector<std::string_view> roles;
    for (const Bindable* bindable : keymap.all()) {
        if (std::ranges::count(keymap.controls(*bindable, control.device()), control) > 0)
            roles.push_back(bindable->name);
    }
    const std::string_view fixed = fixed_menu_role(control);
    if (fixed == "cancel") roles.emplace_back("pause");
    if (fixed == "cancel" || fixed == "confirm" || fixed == "click") roles.push_back(fixed);
    return roles;
}

/// A control that works the menus does nothing else in them.
std::vector<std::string_view> roles_in_menus(const Keymap& keymap, Control control) {
    const std::string_view fixed = fixed_menu_role(control);
    if (fixed == "cancel") return {fixed, "pause"};
    if (!fixed.empty()) return {fixed};
    std::vector<std::string_view> roles = roles_in_play(keymap, control);
    for (const std::string_view role : {"confirm", "cancel"}) {
        if (std::ranges::count(roles, role) > 0) return {role};
    }
    return roles;
}

std::optional<Action> action_of_role(const Keymap& keymap, std::string_view role) {
    for (const Bindable* bindable : keymap.all()) {
        if (bindable->own && bindable->name == role) return own_action(*bindable->own);
    }
    return action_named(role);
}

/// Keeps recordings short and readable.
Vec2 to_thousandths(Vec2 value) {
    return glm::round(value * 1000.0f) / 1000.0f + 0.0f;  // adding zero turns -0 into 0
}

}  // namespace

TickInput Bindings::read(const Devices& devices, const Keymap& keymap,
                         const ControlSettings& settings, Vec2 mouse_turn, Mode mode) {
    note_held(devices, mode == Mode::Menu ? Meaning::Menu : Meaning::Play);
    answered_ = true;
    TickInput input;
    Vec2 turn_keys;
    for (const auto& [control, meaning] : held_) {
        if (meaning == Meaning::Nothing) continue;
        for (const std::string_view role : meaning == Meaning::Menu
                                               ? roles_in_menus(keymap, control)
                                               : roles_in_play(keymap, control)) {
            if (control.is_axis() && is_direction(role)) continue;
            if (const auto action = action_of_role(keymap, role)) input.hold(*action);
            turn_keys += Vec2{(role == looking[1]) - (role == looking[0]),
                              (role == looking[3]) - (role == looking[2])};
        }
    }
    turn_keys /= std::max(glm::length(turn_keys), 1.0f);

    const auto amount = [&](Control control) {
        return meaning_of(control) == Meaning::Nothing ? 0 : devices.amount(control);
    };
    input.move = to_thousandths(lean_of(keymap, moving, settings.dead_zone, amount));
    if (mode == Mode::FixedCamera) {
        if (turn_keys.x != 0) input.hold(turn_keys.x < 0 ? Action::Left : Action::Right);
        return input;
    }

    // Squaring the stick's lean leaves more of its travel for fine aim.
    const Vec2 stick = lean_of(keymap, looking, settings.look_dead_zone, amount);
    const Vec2 turn =
        (stick * glm::length(stick) + turn_keys) * (settings.turn_speed * tick_seconds);
    const Vec2 mouse = mouse_turn * settings.mouse_sensitivity;
    const float pitch = turn.y - mouse.y;
    input.look = to_thousandths({-turn.x - mouse.x, settings.invert_look ? -pitch : pitch});
    return input;
}

TickInput Bindings::capture(const Devices& devices, const KeySlot& slot, Keymap& keymap) {
    TickInput input;
    if (std::exchange(answered_, false)) {
        for (auto& held : held_) held.second = Meaning::Nothing;
        note_held(devices, Meaning::Nothing);
        return input;
    }
    const std::vector<Control> down = devices.held();
    const auto fresh =
        std::ranges::find_if(down, [&](Control control) { return !meaning_of(control); });
    note_held(devices, Meaning::Nothing);
    if (fresh == down.end()) return input;

    answered_ = true;
    const bool empties = *fresh == control_named("Delete");
    const bool fits = fresh->device() == slot.device;
    if (empties || (fits && may_bind(*slot.bindable, *fresh))) {
        keymap.rebind(slot, empties ? std::nullopt : std::optional{*fresh});
        input.hold(Action::Confirm);
    } else {
        input.hold(fits && fixed_menu_role(*fresh) != "cancel" ? Action::Use : Action::Cancel);
    }
    return input;
}

void Bindings::note_held(const Devices& devices, Meaning of_new) {
    std::vector<std::pair<Control, Meaning>> now;
    for (const Control control : devices.held())
        now.emplace_back(control, meaning_of(control).value_or(of_new));
    held_ = std::move(now);
}

std::optional<Bindings::Meaning> Bindings::meaning_of(Control control) const {
    for (const auto& [held, meaning] : held_) {
        if (held == control) return meaning;
    }
    return std::nullopt;
}

}  // namespace murk
