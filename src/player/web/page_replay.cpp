#include "player/web/page_replay.hpp"

#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "platform/web/page.hpp"
#include "player/png.hpp"
#include "player/saves/demo.hpp"
#include "player/trace.hpp"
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
    : recording_(std::move(recording)), shot_ticks_(shot_ticks) {
    for (const InputRun& stretch : recording_) length_ += stretch.ticks;
    prefer_as_recorded(preferences_, recording_);
    session_.emplace(content, start, Services{.preferences = &preferences_});
    const WindowSettings& window = session_->game().settings().window;
    page_state().size = {window.width, window.height};
    display_.emplace("", window, "");
}

double PageReplay::play_some() {
    for (; stretch_ < recording_.size(); ++stretch_, ticks_of_stretch_ = 0) {
        const InputRun& stretch = recording_[stretch_];
        if (ticks_of_stretch_ == 0) {
            for (const Assignment& option : stretch.options) session_->interface().prefer(option);
        }
        while (ticks_of_stretch_ < stretch.ticks) {
            ++ticks_of_stretch_;
            tick(stretch.input);
            const double played = static_cast<double>(ticks_) / length_;
            if (ticks_ % ticks_between_page_pictures == 0 && played < 1) return played;
        }
    }
    finish();
    return 1;
}

void PageReplay::tick(const TickInput& input) {
    ticking_ += time_taken([&] { session_->tick(input); });
    last_line_ = trace_line(++ticks_, *session_);
    trace_.write(bytes_of(last_line_));
    if (ticks_ % ticks_between_page_pictures == 0) {
        drawing_ += time_taken([&] {
            session_->draw(1, frame_);
            display_->show(frame_);
        });
    }
    if (shot_ticks_ > 0 && ticks_ % shot_ticks_ == 0) {
        session_->draw(1, frame_);
        write_png(format_text("/output/{:06}.png", ticks_), display_->capture(frame_));
    }
}

void PageReplay::finish() {
    trace_.commit();
    log_line(format_text("played {} ticks in {:.1f} ms, and drew {} pictures in {:.1f} ms", ticks_,
                         ticking_.count(), ticks_ / ticks_between_page_pictures, drawing_.count()));
    if (ticks_ > 0) log_line(trim(last_line_));
}

}  // namespace murk
