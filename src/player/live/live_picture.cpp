#include "player/live/live_picture.hpp"

#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "player/live/live_input.hpp"
#include "player/png.hpp"

namespace murk {
namespace {

/// Gives it the number after the highest in `folder`, and returns its path. Throws a ContentError.
Path save_screenshot(const Path& folder, const Picture& picture) {
    if (folder.empty()) throw ContentError{{}, "there is no home folder for screenshots; set HOME"};
    constexpr double most_numbered = 1e9;
    double last = 0;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator{folder, missing}) {
        const double number = parse_number(entry.path().stem().string()).value_or(0);
        if (number < most_numbered) last = std::max(last, number);
    }
    Path path = folder / format_text("{:04}.png", static_cast<int>(last) + 1);
    write_png(path, picture);
    return path;
}

}  // namespace

bool LivePicture::draw(Session& session, float fraction, double elapsed, bool is_still) {
    frame_seconds_ += (elapsed - frame_seconds_) * 0.05;
    if (!is_still) invalidate();
    if (is_still && !interface_has_changed(session)) return false;
    frame_.held = display_.held_monitors();
    session.draw(fraction, frame_, shows_diagnostics_ && has_fixed_camera(session));
    draw_overlays(session);
    display_.show(frame_);
    return true;
}

void LivePicture::take_screenshot(Session& session, float fraction) {
    frame_.held = {};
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
    message_ = session.interface().theme().words(text, parts);
    message_ends_ = std::chrono::steady_clock::now() + std::chrono::seconds{3};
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
    if (shows_diagnostics_)
        draw_diagnostics(session.game().status(), session.game().settings().look.aspect);
    int top = session.interface().problems_bottom();
    if (reloader_ != nullptr) top = reloader_->draw(frame_.quads, top);
    draw_message(session.interface().theme(), top);
}

void LivePicture::draw_diagnostics(const Status& status, Aspect aspect) {
    const DrawCounts counts = display_.last_counts();
    const char* support = status.noclip     ? "noclip"
                          : status.riding   ? "riding"
                          : status.grounded ? "grounded"
                                            : "in the air";
    std::string text = format_text(
        "{:.0f} fps in {}\n{} triangles, {} draws\n{}: {} of {} chunks\nfeet {:.2f}, {:.2f}, "
        "{:.2f}\nlook {:.0f}, {:.0f}; {}",
        1 / frame_seconds_, display_.window().has_opengl() ? "OpenGL" : "software",
        counts.triangles, counts.calls, status.level, status.loaded_chunks, status.chunks,
        status.position.x, status.position.y, status.position.z, status.yaw, status.pitch, support);
    if (!status.camera.empty()) text += format_text("\ncamera {}", status.camera);
    const IVec2 size = measure_text(text);
    // The gauges are on the left, and the compass is above.
    const IVec2 at{interface_size.x + interface_margin(aspect) - size.x - 12, 32};
    frame_.quads.push_back(
        {.place = {at.x, at.y, size.x + 8, size.y + 6}, .blend = Blend::Average});
    draw_text(frame_.quads, text, at + IVec2{4, 3});
}

void LivePicture::draw_message(const Theme& theme, int top) {
    if (std::chrono::steady_clock::now() >= message_ends_) return;
    const TextStyle style = theme.text(Align::Centre, interface_size.x - 6 * Theme::padding);
    const IVec2 size = measure_text(message_, style) + IVec2{2 * Theme::padding, Theme::padding};
    theme.draw_panel(frame_.quads,
                     {(interface_size.x - size.x) / 2, top + Theme::padding, size.x, size.y});
    draw_text(frame_.quads, message_, {3 * Theme::padding, top + Theme::padding * 3 / 2}, style);
}

}  // namespace murk
