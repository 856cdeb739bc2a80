#include "audio/movie_voice.hpp"

#include "asset/movie/movie.hpp"

namespace murk {
namespace {

static_assert(movie_sound_rate == mix_rate);

constexpr int movie_fade_frames = mix_rate / 300;
/// Ticks and mixing both come in bursts, so a small error counts only if it lasts.
constexpr int largest_passing_error = mix_rate / 10, largest_lasting_error = mix_rate / 30;
constexpr float error_smoothing = 0.1f;
/// This is more than is ever mixed between two frames of a game that has not stalled.
constexpr int furthest_ahead = mix_rate * 3 / 10;

}  // namespace

void MovieVoice::follow(const MovieSound& sound, int queued) {
    is_running_ = sound.is_playing;
    if (!is_running_) {
        if (gain_.value() == 0) sound_ = {};
        return;
    }
    sound_ = sound;
    limit_ = sound.position + queued + furthest_ahead;
    const int error = cursor_ + jump_ - (sound.position + queued);
    error_ += (static_cast<float>(error) - error_) * error_smoothing;
    if (gain_.value() == 0 || std::abs(error) > largest_passing_error) {
        jump_ -= error;
        error_ = 0;
    } else if (std::abs(error_) > largest_lasting_error) {
        jump_ -= static_cast<int>(std::exchange(error_, 0));
    }
}

void MovieVoice::add_to(std::span<Vec2> frames) {
    for (Vec2& frame : frames) {
        if (gain_.value() == 0) cursor_ += std::exchange(jump_, 0);
        const bool plays = is_running_ && jump_ == 0 && cursor_ < limit_;
        if (!plays && gain_.value() == 0) return;
        gain_.aim(plays ? 1 : 0, movie_fade_frames);
        frame += frame_at(cursor_++) * gain_.next() * sound_.volume;
    }
}

Vec2 MovieVoice::frame_at(int position) const {
    if (position < 0) return {};
    const int part = position / movie_sound_rate, offset = position % movie_sound_rate;
    if (part == 0 || offset >= movie_sound_overlap) return frame_in(part, offset);
    return glm::mix(frame_in(part - 1, movie_sound_rate + offset), frame_in(part, offset),
                    static_cast<float>(offset) / movie_sound_overlap);
}

Vec2 MovieVoice::frame_in(int part, int offset) const {
    const int place = part + 1 - sound_.position / movie_sound_rate;
    if (place < 0 || place >= std::ssize(sound_.parts) || !sound_.parts[place]) return {};
    const std::vector<std::int16_t>& samples = sound_.parts[place]->samples;
    return Vec2{samples[2 * offset], samples[2 * offset + 1]} / 32768.0f;
}

}  // namespace murk
