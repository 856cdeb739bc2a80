#include "platform/web/page.hpp"

#include <emscripten/em_macros.h>

#include <algorithm>

#include "core/text.hpp"

namespace murk {
namespace {

constexpr int usb_a = 4, usb_z = 29, usb_minus = 45, usb_slash = 56;

/// A key that bears a US keyboard's punctuation mark is called by that mark's name.
std::string keycap_of(char32_t character) {
    constexpr std::u32string_view us_punctuation = U"-=[]\\#;'`,./";  // from `usb_minus` on
    if (const std::size_t mark = us_punctuation.find(character); mark != std::string::npos)
        return name_of({Control::Kind::Key, usb_minus + static_cast<int>(mark)});
    std::string cap;
    append_character(cap, character);
    return cap;
}

}  // namespace

PageState& page_state() {
    static PageState state;
    return state;
}

extern "C" {

EMSCRIPTEN_KEEPALIVE void page_set_window(int width, int height, bool has_focus, bool fullscreen) {
    PageState& page = page_state();
    page.size = {width, height};
    page.has_focus = has_focus;
    page.is_fullscreen = fullscreen;
}

EMSCRIPTEN_KEEPALIVE void page_set_mouse(float x, float y, float travel_x, float travel_y) {
    page_state().pointer = {x, y};
    page_state().mouse_travel += Vec2{travel_x, travel_y};
}

EMSCRIPTEN_KEEPALIVE void page_set_control(Control::Kind kind, int code, float amount) {
    const Control control{kind, code};
    auto& amounts = page_state().amounts;
    std::erase_if(amounts, [&](const auto& held) { return held.first == control; });
    if (amount > 0) amounts.emplace_back(control, amount);
}

EMSCRIPTEN_KEEPALIVE void page_tap(Control::Kind kind, int code) {
    page_state().taps.push_back({kind, code});
}

EMSCRIPTEN_KEEPALIVE void page_set_keycap(int code, char32_t character) {
    constexpr char32_t last_latin = 0x17f;  // other scripts' keyboards bear US letters too
    const bool varies =
        (code >= usb_a && code <= usb_z) || (code >= usb_minus && code <= usb_slash);
    if (!varies || character <= ' ' || character > last_latin) return;
    PageState& page = page_state();
    const auto before = page.keycaps;
    const std::string name = name_of({Control::Kind::Key, code}), cap = keycap_of(character);
    page.keycaps.erase(name);
    if (cap != name) page.keycaps[name] = cap;
    page.keycaps_changed |= page.keycaps != before;
}

EMSCRIPTEN_KEEPALIVE void page_set_pad_was_last(bool pad_was_last) {
    page_state().pad_was_last = pad_was_last;
}

EMSCRIPTEN_KEEPALIVE void page_want_sound(std::size_t frames) {
    page_state().sound_frames_wanted = frames;
}
}

}  // namespace murk
