#include "player/web/page_replay.hpp"

#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "platform/web/page.hpp"
#include "player/png.hpp"
#include "player/web_pack.hpp"

namespace murk {
namespace {

template <class Work>
std::chrono::steady_clock::duration time_taken(Work&& work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::steady_clock::now() - began;
}

}  // namespace

PageReplay::PageReplay(const Content& content, const Start& start, Recording recording,
                       int shot_ticks)
    : shot_ticks_(shot_ticks),
      playback_(std::move(recording), preferences_),
      session_(content, start, {.preferences = &preferences_}) {
    const WindowSettings& window = session_.game().settings().window;
    page_state().size = {window.width, window.height};
    display_.emplace("", window, "");
}

double PageReplay::play_some() {
    while (const std::optional<TickInput> input = playback_.next(session_.interface())) {
        tick(*input);
        const double played = playback_.fraction_played();
        if (playback_.ticks() % ticks_between_page_pictures == 0 && played < 1) return played;
    }
    finish();
    return 1;
}

void PageReplay::tick(const TickInput& input) {
    const std::uint64_t ticks = playback_.ticks();
    ticking_ += time_taken([&] { session_.tick(input); });
    last_line_ = trace_line(ticks, session_);
    trace_.write(bytes_of(last_line_));
    if (ticks % ticks_between_page_pictures == 0) {
        drawing_ += time_taken([&] {
            session_.draw(1, frame_);
            display_->show(frame_);
        });
    }
    if (shot_ticks_ > 0 && ticks % shot_ticks_ == 0) {
        session_.draw(1, frame_);
        write_png(format_text("/output/{:06}.png", ticks), display_->capture(frame_));
    }
}

void PageReplay::finish() {
    trace_.commit();
    const std::uint64_t ticks = playback_.ticks();
    log_line(format_text("played {} ticks in {:.1f} ms, and drew {} pictures in {:.1f} ms", ticks,
                         ticking_.count(), ticks / ticks_between_page_pictures, drawing_.count()));
    if (ticks > 0) log_line(trim(last_line_));
}

}  // namespace murk
