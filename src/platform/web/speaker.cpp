// There is no audio thread here. Each frame mixes as much as the page needs to stay ahead.
#include "platform/speaker.hpp"

#include <utility>

#include "platform/web/page.hpp"

namespace murk {

Speaker::Speaker(int samples_a_second, std::function<void(std::span<float>)> fill)
    : samples_a_second_(samples_a_second), fill_(std::move(fill)) {}

Speaker::~Speaker() = default;

int Speaker::queued_frames() {
    return page_state().sound_frames_queued;
}

void Speaker::recover(bool /*device_added*/) {
    std::vector<float> stereo(2 * std::exchange(page_state().sound_frames_wanted, 0));
    if (stereo.empty()) return;
    fill_(stereo);
    page_play_sound(stereo.data(), stereo.size());
}

}  // namespace murk
