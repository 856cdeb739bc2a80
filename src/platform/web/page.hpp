// The seam between the engine and its web page. web/worker/player.js is the other side.
#pragma once

#include "platform/devices.hpp"

/// The page's functions, which web/worker/imports.js defines.
extern "C" {
/// Blocks until those bytes of the pack have been downloaded.
void page_read_pack(double offset, std::uint8_t* into, std::size_t size);
void page_present(const std::uint8_t* rgba, int width, int height);
void page_set_pointer(int pointer);
void page_set_fullscreen(bool fullscreen);
void page_play_sound(const float* stereo, std::size_t samples);
/// The page keeps a file that is directly in the game's user folder, and offers any other to
/// download.
void page_file_written(const char* path);
void page_report_import(const char* line);
}

namespace murk {

/// Files are in memory. The page puts those that the user has given it in this folder.
inline constexpr const char* page_input_folder = "/input";

/// What the page has said before this frame.
struct PageState {
    IVec2 size{640, 480};
    bool has_focus = true;
    bool is_fullscreen = false;
    Vec2 pointer;  // as fractions of `size`
    std::vector<std::pair<Control, float>> amounts;
    bool pad_was_last = false;
    Keycaps keycaps;

    // Whoever uses one of these clears it.
    Vec2 mouse_travel;
    std::vector<Control> taps;
    bool keycaps_changed = false;
    std::size_t sound_frames_wanted = 0;
    int sound_frames_queued = 0;
};

PageState& page_state();

}  // namespace murk
