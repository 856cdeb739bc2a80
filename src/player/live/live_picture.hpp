// Shows a session in the window, with the program's own overlays.
#pragma once

#include <chrono>

#include "frame/idle/redraw_check.hpp"
#include "player/display.hpp"
#include "player/reloader.hpp"

namespace murk {

class LivePicture {
public:
    /// `reloader` may be null. With an empty `screenshots` folder, none can be saved.
    LivePicture(Display& display, Reloader* reloader, Path screenshots)
        : display_(display), reloader_(reloader), screenshots_(std::move(screenshots)) {}

    /// `fraction` is as for Session::draw, and `elapsed` is the seconds since the last call. While
    /// the game `is_still`, it draws only if the interface has changed. False if it drew nothing.
    bool draw(Session& session, float fraction, double elapsed, bool is_still);
    /// Has the next call of `draw` draw, whatever has changed.
    void invalidate() { redraw_.forget(); }

    void toggle_diagnostics() { shows_diagnostics_ = !shows_diagnostics_; }
    void take_screenshot(Session& session, float fraction);
    /// Shows `text` for a few seconds, in the player's language.
    void tell(const Session& session, std::string_view text,
              const std::vector<std::string>& parts = {});

private:
    bool interface_has_changed(const Session& session);
    void draw_overlays(const Session& session);
    void draw_diagnostics(const Status& status, Aspect aspect);
    /// The message goes just below the row `top`, so that it is clear of errors, captions and
    /// menus.
    void draw_message(const Theme& theme, int top);

    Display& display_;
    Reloader* reloader_;
    Path screenshots_;
    Frame frame_;
    RedrawCheck redraw_;
    std::string message_;
    std::chrono::steady_clock::time_point message_ends_;  // It goes by the clock, even in a pause.
    double frame_seconds_ = 1.0 / 60;                     // smoothed
    bool shows_diagnostics_ = false;
};

}  // namespace murk
