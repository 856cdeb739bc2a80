#pragma once

#include <memory>
#include <mutex>
#include <span>

#include "audio/movie_voice.hpp"
#include "audio/ramp.hpp"
#include "audio/reverb.hpp"
#include "frame/sound.hpp"

namespace murk {

/// Past this many loops in range, the quietest effects are left out.
inline constexpr std::size_t most_loops = 24;
/// Past this many one-shots, the oldest gives way.
inline constexpr std::size_t most_one_shots = 24;

class Voice;

/// Turns SoundFrames into samples. What it makes does not depend on how `mix` calls divide it.
class Mixer {
public:
    Mixer();
    ~Mixer();

    /// Call from one thread. Sounds are opened and freed here, never in `mix`.
    void submit(const SoundFrame& frame);
    /// Call it with each frame too. `queued` is as for MovieVoice.
    void submit(const MovieSound& movie, int queued);
    /// Fills `stereo` (left, right, left...) at `mix_rate`, within -1..1. May be on another thread.
    void mix(std::span<float> stereo);

    /// Counts those still fading out, and those that have ended since the last `submit`.
    [[nodiscard]] std::size_t voice_count() const { return voices_.size(); }

private:
    void choose_loops(const SoundFrame& frame);
    void follow(const SoundFrame& frame);
    void open_new_voices(const SoundFrame& frame);
    void start_opened_voices();
    void mix_block(std::span<float> stereo);
    Vec2 limit(Vec2 frame);

    // Only `submit` uses these.
    std::vector<const SoundLoop*> unplayed_loops_;
    std::vector<std::unique_ptr<Voice>> opened_, ended_;

    std::mutex mutex_;
    std::vector<std::unique_ptr<Voice>> voices_;  // oldest first; only `submit` changes the list
    Ramp<Vec2> bus_gains_;                        // effects and music
    MovieVoice movie_;
    Reverb reverb_;
    float peak_ = 0;
    bool has_frame_ = false;
};

}  // namespace murk
