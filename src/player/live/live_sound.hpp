// Plays a session's sound through the speaker.
#pragma once

#include "audio/mixer.hpp"
#include "platform/speaker.hpp"
#include "player/session.hpp"

namespace murk {

class LiveSound {
public:
    /// Call once a frame. `speaker_added` is as Devices has it.
    void follow(Session& session, bool speaker_added) {
        session.listen(frame_);
        mixer_.submit(frame_);
        speaker_.recover(speaker_added);
    }

private:
    SoundFrame frame_;
    Mixer mixer_;
    Speaker speaker_{mix_rate, [this](std::span<float> stereo) { mixer_.mix(stereo); }};
};

}  // namespace murk
