// A session in a window, one frame at a time. The caller owns the loop, since in a browser that is
// the page's.
#pragma once

#include <chrono>

#include "audio/mixer.hpp"
#include "platform/speaker.hpp"
#include "player/frame_cap.hpp"
#include "player/live/live_input.hpp"
#include "player/live/live_picture.hpp"
#include "player/options_file.hpp"
#include "player/saves/save_folder.hpp"
#include "player/tick_clock.hpp"

namespace murk {

struct LivePlayOptions {
    Path record;                   // where to record the inputs, if anywhere
    std::string without_display;   // as for Window::open
    Reloader* reloader = nullptr;  // only `murk run` has one
    bool in_browser = false;       // see Services
};

class LivePlay {
public:
    /// Throws a ContentError or a PlatformError.
    LivePlay(const Content& content, const Start& start, const LivePlayOptions& options);

    /// Reads the devices, runs the ticks that `elapsed` seconds make due, and plays and draws.
    void run_frame(double elapsed);
    [[nodiscard]] bool is_over() const;
    /// The seconds that the last frame should be made to last, if nothing else has waited.
    [[nodiscard]] double frame_seconds() const;

    [[nodiscard]] const Settings& settings() const { return session_->game().settings(); }
    [[nodiscard]] SaveSlots& saves() { return saves_; }
    /// Lets the title screen offer saves that were added from outside the game.
    void show_new_saves();
    /// Changes one of the player's options, at once. It has passed `check_option`.
    void choose(const Assignment& option);

private:
    using Clock = std::chrono::steady_clock;

    Services services() { return {&saves_, &options_.preferences, in_browser_}; }
    void follow_devices(const DeviceNews& news);
    void answer_window_keys();
    void follow_window();
    void follow_reloads();
    void run_ticks(int count);
    void write_options();

    bool in_browser_;
    Reloader* reloader_;
    OptionsFile options_;
    Clock::time_point options_written_;
    SaveSlots saves_;
    std::unique_ptr<Session> session_;
    Display display_;
    Window& window_ = display_.window();
    Devices devices_;
    LiveInput input_{devices_, window_, options_.preferences};
    LivePicture picture_;
    SoundFrame sound_;
    MovieSound movie_sound_;
    Mixer mixer_;
    Speaker speaker_{mix_rate, [this](std::span<float> stereo) { mixer_.mix(stereo); }};
    TickClock clock_;
    FrameCap cap_;
    double undrawn_ = 0;  // seconds since a frame was last due
    bool had_focus_ = false;
    bool was_fullscreen_ = window_.is_fullscreen();
    bool shows_reload_ = false;  // paused with no menu, until the window has the focus again
    bool drew_ = false;          // in the last frame
};

}  // namespace murk
