// From keys, mouse and gamepad to a tick's input.
#pragma once

#include "asset/keymap.hpp"
#include "game/input/input.hpp"
#include "platform/devices.hpp"

namespace murk {

class Bindings {
public:
    /// Under a fixed camera, the keys that turn are left and right.
    enum class Mode { FirstPerson, FixedCamera, Menu };

    /// `mouse_turn` is the part of the mouse's travel that this tick should look by.
    [[nodiscard]] TickInput read(const Devices& devices, const Keymap& keymap,
                                 const ControlSettings& settings, Vec2 mouse_turn, Mode mode);

    /// Call this in place of `read` while `slot` waits for a control. Puts one that was pressed in
    /// `keymap` and gives `confirm`; else gives `cancel` for giving up, or `use` for one that is
    /// reserved.
    [[nodiscard]] TickInput capture(const Devices& devices, const KeySlot& slot, Keymap& keymap);

private:
    /// A control keeps the meaning that it had when it went down, so that the key that opens or
    /// closes a menu does nothing more.
    enum class Meaning { Play, Menu, Nothing };

    void note_held(const Devices& devices, Meaning of_new);
    [[nodiscard]] std::optional<Meaning> meaning_of(Control control) const;

    std::vector<std::pair<Control, Meaning>> held_;
    bool answered_ = true;  // the last tick held an action, so this one could not press it
};

}  // namespace murk
