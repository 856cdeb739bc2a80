// What every system's Devices share.
#include "platform/devices.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace murk {

void Devices::settle() {
    taps_.clear();
    taps_before_poll_ = 0;
    mouse_travel_ = {};
}

bool Devices::just_pressed(Control control) const {
    const auto first = taps_.begin() + static_cast<std::ptrdiff_t>(taps_before_poll_);
    return std::find(first, taps_.end(), control) != taps_.end();
}

void add_keycap(Keycaps& caps, int code, char32_t character) {
    constexpr int usb_a = 4, usb_z = 29, usb_minus = 45, usb_slash = 56;
    constexpr std::u32string_view us_punctuation = U"-=[]\\#;'`,./";  // from `usb_minus` on
    // Keyboards for other scripts bear US letters too.
    constexpr char32_t last_latin = 0x17f;

    const bool varies =
        (code >= usb_a && code <= usb_z) || (code >= usb_minus && code <= usb_slash);
    if (!varies || character <= ' ' || character > last_latin) return;

    std::string cap;
    if (const std::size_t mark = us_punctuation.find(character); mark != std::string::npos) {
        cap = name_of({Control::Kind::Key, usb_minus + static_cast<int>(mark)});
    } else {
        const bool is_small = character >= 'a' && character <= 'z';
        append_character(cap, is_small ? character - 'a' + 'A' : character);
    }
    const std::string name = name_of({Control::Kind::Key, code});
    caps.erase(name);
    if (cap != name) caps[name] = cap;
}

}  // namespace murk
