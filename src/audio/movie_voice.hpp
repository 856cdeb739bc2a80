#pragma once

#include <span>

#include "audio/ramp.hpp"
#include "core/math.hpp"
#include "frame/movie_sound.hpp"

namespace murk {

/// Plays a movie's sound. The picture goes by the game's ticks, and this keeps up with it: it plays
/// straight on while the two agree, and otherwise fades out and takes up the picture's place.
class MovieVoice {
public:
    /// What is mixed next will be heard `queued` frames from now.
    void follow(const MovieSound& sound, int queued);
    /// Adds its next frames to `frames`.
    void add_to(std::span<Vec2> frames);

private:
    [[nodiscard]] Vec2 frame_at(int position) const;
    [[nodiscard]] Vec2 frame_in(int part, int offset) const;

    MovieSound sound_;
    bool is_running_ = false;
    // These are in frames of sound.
    int cursor_ = 0;   // the next to mix
    int limit_ = 0;    // The cursor waits here, in case the game has stalled.
    int jump_ = 0;     // to be added to the cursor once it has faded out
    float error_ = 0;  // how far the cursor has lately been ahead of the picture
    Ramp<float> gain_;
};

}  // namespace murk
