#include "player/play.hpp"

#include <thread>

#include "player/live/live_play.hpp"

namespace murk {

void play(const Content& content, const Start& start, const Path& record,
          const std::string& without_display, Reloader* reloader) {
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<double>;
    LivePlay live{content, start, {record, without_display, reloader}};
    for (Clock::time_point last = Clock::now(); !live.is_over();) {
        const Clock::time_point began = Clock::now();
        live.run_frame(Seconds{began - std::exchange(last, began)}.count());
        std::this_thread::sleep_until(began + Seconds{live.frame_seconds()});
    }
}

}  // namespace murk
