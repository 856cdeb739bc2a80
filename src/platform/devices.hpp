// Keyboard, mouse and gamepads.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/math.hpp"

namespace murk {

/// One thing that can be pressed. A stick is four of them, one for each way it leans.
struct Control {
    enum class Kind { Key, MouseButton, PadButton, PadAxisUp, PadAxisDown };
    Kind kind = Kind::Key;
    int code = 0;

    bool operator==(const Control&) const = default;
};

/// A key by its place on a US keyboard (`W`, `Left Shift`), `mouse:left`, `pad:a` or `pad:-lefty`.
std::optional<Control> control_named(std::string_view name);

/// Needs a Window. Gamepads may come and go.
class Devices {
public:
    Devices();
    ~Devices();
    Devices(const Devices&) = delete;
    Devices& operator=(const Devices&) = delete;

    /// Takes in what has happened since the last call.
    void poll();
    /// Forgets the taps and the mouse's travel gathered so far.
    void settle();

    /// 0 to 1. A tap since `settle` counts even if it is already over.
    [[nodiscard]] float amount(Control control) const;
    /// Whether it went down during the last `poll`.
    [[nodiscard]] bool just_pressed(Control control) const;
    /// Counts since `settle`, y down.
    [[nodiscard]] Vec2 mouse_travel() const { return mouse_travel_; }
    /// Whether the last press was on a gamepad.
    [[nodiscard]] bool pad_was_last() const { return pad_was_last_; }
    [[nodiscard]] bool asked_to_quit() const { return asked_to_quit_; }

private:
    std::vector<int> pads_;  // SDL's instance ids
    std::vector<Control> taps_;
    std::size_t taps_before_poll_ = 0;
    Vec2 mouse_travel_;
    bool pad_was_last_ = false;
    bool asked_to_quit_ = false;
};

}  // namespace murk
