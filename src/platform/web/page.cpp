#include "platform/web/page.hpp"

#include <emscripten/em_macros.h>

#include <algorithm>

namespace murk {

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
    PageState& page = page_state();
    const Keycaps before = page.keycaps;
    add_keycap(page.keycaps, code, character);
    page.keycaps_changed |= page.keycaps != before;
}

EMSCRIPTEN_KEEPALIVE void page_set_pad_was_last(bool pad_was_last) {
    page_state().pad_was_last = pad_was_last;
}

EMSCRIPTEN_KEEPALIVE void page_want_sound(std::size_t frames, int queued) {
    page_state().sound_frames_wanted = frames;
    page_state().sound_frames_queued = queued;
}
}

}  // namespace murk
