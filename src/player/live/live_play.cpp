#include "player/live/live_play.hpp"

#include "core/log.hpp"
#include "player/user_folder.hpp"

namespace murk {
namespace {

/// Empty if `folder` is, as when the user has no home.
Path path_within(const Path& folder, const Path& name) {
    return folder.empty() ? folder : folder / name;
}

/// These are the program's own, and cannot be rebound.
struct WindowKeys {
    Control diagnostics = control_named("F3").value();
    Control restart = control_named("F5").value();
    Control fullscreen = control_named("F11").value();
    Control screenshot = control_named("F12").value();
};

Assignment fullscreen_option(bool fullscreen) {
    return {"window.fullscreen", fullscreen ? "true" : "false"};
}

}  // namespace

LivePlay::LivePlay(const Content& content, const Start& start, const LivePlayOptions& options)
    : in_browser_(options.in_browser),
      reloader_(options.reloader),
      options_(path_within(user_folder(UserFolder::Config, content, start), "options.txt")),
      saves_(live_saves(content, start, options.record)),
      session_(std::make_unique<Session>(content, start, services())),
      display_(settings().title, settings().window, options.without_display),
      picture_(display_, reloader_,
               path_within(user_folder(UserFolder::Data, content, start), "screenshots")) {
    if (session_->interface().at_title()) session_->raise_curtain();
    if (!options.record.empty())
        input_.begin_recording(options.record, start, content.info().actions);
    input_.follow_keyboard_layout();
}

void LivePlay::run_frame(double elapsed) {
    const DeviceNews news = devices_.poll();
    follow_devices(news);
    answer_window_keys();
    follow_window();
    if (reloader_ != nullptr) follow_reloads();
    if (shows_reload_) {
        devices_.settle();
    } else {
        run_ticks(clock_.advance(elapsed));
    }
    display_.follow(settings().window);
    write_options();
    session_->listen(sound_);
    mixer_.submit(sound_);
    session_->listen(movie_sound_);
    mixer_.submit(movie_sound_, Speaker::queued_frames());
    speaker_.recover(news.speaker_added);
    const Interface& interface = session_->interface();
    const bool is_still = shows_reload_ || (interface.is_paused() && !interface.plays_movie());
    undrawn_ = window_.is_minimised() ? 0 : undrawn_ + elapsed;
    drew_ = cap_.is_due(elapsed, settings().window.frame_rate) && !window_.is_minimised() &&
            picture_.draw(*session_, clock_.fraction(), std::exchange(undrawn_, 0), is_still);
}

bool LivePlay::is_over() const {
    return devices_.asked_to_quit() || session_->wants_to_quit();
}

double LivePlay::frame_seconds() const {
    constexpr double longest = 1.0 / 20;  // Any longer, and ticks would be lost.
    if (window_.is_minimised()) return longest;
    // The slack leaves the timing to a driver that waits for the display.
    const double shortest =
        1.0 / (settings().window.vsync || !drew_ ? window_.refresh_rate() + 3 : 500);
    return std::max(shortest, std::min(cap_.wait(), longest));
}

void LivePlay::show_new_saves() {
    session_->interface().refresh_screen();
    picture_.invalidate();
}

void LivePlay::choose(const Assignment& option) {
    input_.choose(*session_, option);
    picture_.invalidate();
}

void LivePlay::follow_devices(const DeviceNews& news) {
    if (news.layout_changed) input_.follow_keyboard_layout();
    if (news.layout_changed || news.window_changed) picture_.invalidate();
    if (news.lost_pad) input_.interrupt();
}

void LivePlay::answer_window_keys() {
    static const WindowKeys keys;
    if (devices_.just_pressed(keys.fullscreen)) {
        was_fullscreen_ = !window_.is_fullscreen();
        window_.set_fullscreen(was_fullscreen_);
        input_.choose_later(fullscreen_option(was_fullscreen_));
    }
    if (devices_.just_pressed(keys.diagnostics)) picture_.toggle_diagnostics();
    if (devices_.just_pressed(keys.screenshot))
        picture_.take_screenshot(*session_, clock_.fraction());
    if (devices_.just_pressed(keys.restart) && reloader_ != nullptr) reloader_->restart_here();
}

void LivePlay::follow_window() {
    // A page keeps its pointer in a movie, so that a touch can pause it.
    const Interface& interface = session_->interface();
    window_.set_pointer(interface.plays_movie() && !in_browser_ ? Pointer::Hidden
                        : interface.wants_pointer()             ? Pointer::Shown
                        : has_fixed_camera(*session_)           ? Pointer::Hidden
                                                                : Pointer::Captured);
    if (std::exchange(had_focus_, window_.has_focus()) && !had_focus_) input_.interrupt();
    // A browser leaves full screen by itself, on Escape.
    const bool fullscreen = window_.is_fullscreen();
    if (std::exchange(was_fullscreen_, fullscreen) != fullscreen &&
        fullscreen != settings().window.fullscreen) {
        input_.choose_later(fullscreen_option(fullscreen));
    }
}

void LivePlay::follow_reloads() {
    if (window_.has_focus()) shows_reload_ = false;
    std::unique_ptr<Session> next = reloader_->successor(*session_, services());
    if (!next) return;
    // A maker who has gone to another window wants to see the change, and not the pause menu.
    if (session_->interface().is_paused() && !session_->interface().plays_movie()) {
        shows_reload_ = !window_.has_focus();
        if (!shows_reload_) input_.interrupt();
    }
    session_ = std::move(next);
    picture_.invalidate();
    session_->tick({});  // so that the scripts draw
    const char* news = input_.end_recording() ? "Reloaded, so the recording has ended" : "Reloaded";
    log_line(news);
    picture_.tell(*session_, news);
}

void LivePlay::run_ticks(int count) {
    const Vec2 mouse_share = devices_.mouse_travel() / static_cast<float>(std::max(count, 1));
    for (int i = 0; i < count; ++i) {
        const TickInput input = input_.next(*session_, mouse_share);
        devices_.settle();
        session_->tick(input);
        // A menu may change the look without changing what it says.
        if (input.actions != 0) picture_.invalidate();
    }
}

/// Not in every frame, since a slider that is dragged would wait for the disk at each step. A page
/// is closed with no warning, so there they are written as they change.
void LivePlay::write_options() {
    const Clock::time_point now = Clock::now();
    if (!in_browser_ && now - options_written_ < std::chrono::milliseconds{500}) return;
    options_written_ = now;
    if (!options_.write_changes())
        picture_.tell(*session_, "The options could not be saved."_words);
}

}  // namespace murk
