#include "player/bindings.hpp"

#include "core/text.hpp"

namespace murk {
namespace {

constexpr std::pair<Action, std::string_view> default_bindings[] = {
    {Action::Forward, "W,Up,pad:dpup"},
    {Action::Back, "S,Down,pad:dpdown"},
    {Action::Left, "A,pad:dpleft"},
    {Action::Right, "D,pad:dpright"},
    {Action::Run, "Left Shift,Right Shift,pad:leftstick,pad:leftshoulder"},
    {Action::Jump, "Space,pad:b"},
    {Action::Use, "E,pad:a"},
    {Action::Attack, "mouse:left,pad:+righttrigger"},
    {Action::Aim, "mouse:right,pad:+lefttrigger"},
    {Action::Magic, "Q,pad:x"},
    {Action::Inventory, "Tab,pad:y"},
    {Action::Pause, "Escape,pad:start"},
    {Action::Confirm, "Return,Keypad Enter,Space,pad:a"},
    {Action::Cancel, "Escape,Backspace,pad:b"},
    {Action::Click, "mouse:left"},
    {Action::Noclip, "F4"},
};

std::array<Control, 4> stick_of(const std::array<std::string_view, 4>& names) {
    std::array<Control, 4> stick;
    for (std::size_t i = 0; i < 4; ++i) stick[i] = control_named(names[i]).value();
    return stick;
}

Vec2 lean_of(const Devices& devices, const std::array<Control, 4>& stick, float dead_zone) {
    const Vec2 lean{devices.amount(stick[1]) - devices.amount(stick[0]),
                    devices.amount(stick[3]) - devices.amount(stick[2])};
    const float length = glm::length(lean);
    if (length <= dead_zone) return {};
    return lean * ((std::min(length, 1.0f) - dead_zone) / ((1 - dead_zone) * length));
}

/// Keeps recordings short and readable.
Vec2 to_thousandths(Vec2 value) {
    return glm::round(value * 1000.0f) / 1000.0f + 0.0f;  // adding zero turns -0 into 0
}

}  // namespace

Bindings::Bindings()
    : move_stick_(stick_of({"pad:-leftx", "pad:+leftx", "pad:+lefty", "pad:-lefty"})),
      look_stick_(stick_of({"pad:-rightx", "pad:+rightx", "pad:+righty", "pad:-righty"})),
      turn_keys_(stick_of({"Left", "Right", "PageDown", "PageUp"})) {
    for (const auto& [action, names] : default_bindings) {
        for (const std::string_view name : split(names, ',')) {
            actions_.emplace_back(action, control_named(name).value());
        }
    }
}

TickInput Bindings::read(const Devices& devices, const ControlSettings& settings, Vec2 mouse_turn,
                         bool fixed_camera) const {
    TickInput input;
    for (const auto& [action, control] : actions_) {
        if (devices.amount(control) > 0.5f) input.hold(action);
    }
    input.move = to_thousandths(lean_of(devices, move_stick_, settings.dead_zone));

    const Vec2 arrows = lean_of(devices, turn_keys_, 0);
    if (fixed_camera) {
        if (arrows.x != 0) input.hold(arrows.x < 0 ? Action::Left : Action::Right);
        return input;
    }

    // Squaring the stick's lean leaves more of its travel for fine aim.
    const Vec2 stick = lean_of(devices, look_stick_, settings.dead_zone);
    const Vec2 turn = (stick * glm::length(stick) + arrows) * (settings.turn_speed * tick_seconds);
    const Vec2 mouse = mouse_turn * settings.mouse_sensitivity;
    const float pitch = turn.y - mouse.y;
    input.look = to_thousandths({-turn.x - mouse.x, settings.invert_look ? -pitch : pitch});
    return input;
}

}  // namespace murk
