// Shows a session in the window, with the program's own overlays.
#pragma once

#include "frame/idle/redraw_check.hpp"
#include "player/diagnostics.hpp"
#include "player/display.hpp"
#include "player/news.hpp"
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

    Display& display_;
    Reloader* reloader_;
    Path screenshots_;
    Frame frame_;
    RedrawCheck redraw_;
    News news_;
    Diagnostics diagnostics_;
    bool shows_diagnostics_ = false;
};

}  // namespace murk
