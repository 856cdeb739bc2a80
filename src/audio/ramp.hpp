#pragma once

#include <algorithm>
#include <cmath>

namespace murk {

/// Frames a second that the mixer makes.
inline constexpr int mix_rate = 44100;
/// How long a change of gain takes: 20 ms, longer than a game tick, so that ramps join up.
inline constexpr int gain_ramp_frames = mix_rate / 50;

/// Clamps a value from a game's scripts. Not-a-number becomes `low`.
inline float bounded(float value, float low, float high) {
    return value >= low ? std::min(value, high) : low;
}

/// A value that moves to each new target in a straight line, a step a frame.
template <class T>
class Ramp {
public:
    void aim(T target, int frames) {
        if (target == target_) return;
        const T now = value();
        target_ = target;
        frames_left_ = frames;
        step_ = (target - now) / float(std::max(frames, 1));
    }
    T next() {
        if (frames_left_ > 0) --frames_left_;
        return value();
    }
    [[nodiscard]] T value() const { return target_ - step_ * float(frames_left_); }
    [[nodiscard]] T target() const { return target_; }
    [[nodiscard]] bool has_arrived() const { return frames_left_ == 0; }

private:
    T target_{}, step_{};
    int frames_left_ = 0;
};

}  // namespace murk
