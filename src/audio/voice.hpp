#pragma once

#include <span>

#include "audio/ramp.hpp"
#include "audio/sample_stream.hpp"
#include "frame/sound.hpp"

namespace murk {

/// The cue's volume after distance: exactly zero from its range outwards.
float heard_volume(const SoundCue& cue, const Placement& listener);

/// One sound being played.
class Voice {
public:
    /// A one-shot starts at full volume, to keep its attack.
    Voice(const SoundCue& one_shot, const Placement& listener);
    Voice(const SoundLoop& loop, const Placement& listener);

    [[nodiscard]] bool plays(const SoundLoop& loop) const;
    /// Takes up the loop's latest cue, and fades back in if it was fading out.
    void keep(const SoundLoop& loop);
    /// Takes up the cue with its handle, if it is a one-shot and there is one.
    void follow(std::span<const SoundCue> changes);
    void hear_from(const Placement& listener);
    void fade_out();

    /// Adds its next frames to `frames`.
    void add_to(std::span<Vec2> frames);

    [[nodiscard]] Bus bus() const { return cue_.bus; }
    [[nodiscard]] bool is_loop() const { return loop_id_.has_value(); }
    [[nodiscard]] bool is_fading_out() const { return fade_.target() == 0; }
    [[nodiscard]] bool has_ended() const;

private:
    Vec2 next_frame();
    void advance();

    SoundCue cue_;
    std::optional<std::uint64_t> loop_id_;
    SampleStream stream_;
    std::array<Vec2, 4> window_{};  // the source frames around the place being played
    double fraction_ = 0;           // of the way from window_[1] to window_[2]
    int frames_past_end_ = 0;
    Ramp<Vec2> gains_;
    Ramp<float> fade_;
    Ramp<float> muffling_;
    float through_wall_ = 0;  // the state of the filter
    int fade_frames_;
};

}  // namespace murk
