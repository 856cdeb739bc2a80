#include "player/live/live_picture.hpp"

#include "core/log.hpp"
#include "player/live/live_input.hpp"
#include "player/screenshot.hpp"

namespace murk {

bool LivePicture::draw(Session& session, float fraction, double elapsed, bool is_still) {
    diagnostics_.count_frame(elapsed);
    if (!is_still) invalidate();
    if (is_still && !interface_has_changed(session)) return false;
    session.draw(fraction, frame_, shows_diagnostics_ && has_fixed_camera(session));
    draw_overlays(session);
    display_.show(frame_);
    return true;
}

void LivePicture::take_screenshot(Session& session, float fraction) {
    session.draw(fraction, frame_);
    try {
        const Path path = save_screenshot(screenshots_, display_.capture(frame_));
        log_line("saved " + path.string());
        tell(session, "Screenshot saved as {1}"_words, {path.filename().string()});
    } catch (const ContentError& failure) {
        log_problem(failure.problem());
        tell(session, "The screenshot could not be saved."_words);
    }
}

void LivePicture::tell(const Session& session, std::string_view text,
                       const std::vector<std::string>& parts) {
    news_.tell(session.interface().theme().words(text, parts));
}

/// Describing the interface costs far less than describing the world.
bool LivePicture::interface_has_changed(const Session& session) {
    frame_.clear();
    frame_.view = {};
    frame_.ticks = 0;
    session.draw_interface(frame_);
    draw_overlays(session);
    return redraw_.is_due(frame_, display_.window().pixel_size());
}

void LivePicture::draw_overlays(const Session& session) {
    if (shows_diagnostics_) {
        diagnostics_.draw(session.game().status(), display_.last_counts(),
                          display_.window().has_opengl(), frame_.quads);
    }
    int top = session.interface().problems_bottom();
    if (reloader_ != nullptr) top = reloader_->draw(frame_.quads, top);
    news_.draw(session.interface().theme(), frame_.quads, top);
}

}  // namespace murk
