// From keys, mouse and gamepad to a tick's input.
#pragma once

#include "asset/settings.hpp"
#include "game/input.hpp"
#include "platform/devices.hpp"

namespace murk {

class Bindings {
public:
    Bindings();

    /// `mouse_turn` is the part of the mouse's travel that this tick should look by. Under a fixed
    /// camera the arrow keys are left and right; otherwise they look.
    [[nodiscard]] TickInput read(const Devices& devices, const ControlSettings& settings,
                                 Vec2 mouse_turn, bool fixed_camera = false) const;

private:
    /// Left, right, down and up.
    using Stick = std::array<Control, 4>;

    std::vector<std::pair<Action, Control>> actions_;
    Stick move_stick_;
    Stick look_stick_;
    Stick turn_keys_;
};

}  // namespace murk
