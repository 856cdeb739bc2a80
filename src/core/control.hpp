// Keys and buttons, by name and number.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace murk {

/// The mouse goes with the keyboard.
enum class Device { Keyboard, Pad };

/// One thing that can be pressed. A stick is four of them, one for each way it leans.
struct Control {
    enum class Kind { Key, MouseButton, Wheel, PadButton, PadAxisUp, PadAxisDown };
    Kind kind = Kind::Key;
    int code = 0;  // as SDL numbers it, which for keys is as USB does; the wheel is 1 or -1

    [[nodiscard]] Device device() const {
        return kind >= Kind::PadButton ? Device::Pad : Device::Keyboard;
    }
    [[nodiscard]] bool is_axis() const { return kind >= Kind::PadAxisUp; }
    bool operator==(const Control&) const = default;
};

/// Keys are named for their place on a US keyboard, and buttons for theirs on an Xbox pad. Letter
/// case, spaces, hyphens and underscores do not matter.
std::optional<Control> control_named(std::string_view name, Device device = Device::Keyboard);
std::string name_of(Control control);
std::vector<std::string> control_names(Device device);

}  // namespace murk
