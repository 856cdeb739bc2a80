#include "audio/mixer.hpp"

#include <algorithm>

#include "audio/voice.hpp"

namespace murk {
namespace {

/// Leaves room for as many again to be fading out.
constexpr std::size_t most_voices = 2 * (most_loops + most_one_shots);
constexpr std::size_t block_frames = 256;

/// Quieter peaks than this pass through the limiter untouched.
constexpr float limiter_knee = 0.8f;
constexpr float limiter_release = 1 - 1 / (0.25f * mix_rate);

bool is_live_one_shot(const std::unique_ptr<Voice>& voice) {
    return !voice->is_loop() && !voice->is_fading_out();
}

}  // namespace

Mixer::Mixer() {
    voices_.reserve(most_voices);
    ended_.reserve(most_voices);
}

Mixer::~Mixer() = default;

void Mixer::submit(const SoundFrame& frame) {
    // Opening and closing a decoder is slow, so it is done while the device is free to mix.
    choose_loops(frame);
    follow(frame);
    ended_.clear();
    open_new_voices(frame);
    start_opened_voices();
}

void Mixer::submit(const MovieSound& movie, int queued) {
    const std::lock_guard lock{mutex_};
    movie_.follow(movie, queued);
}

void Mixer::choose_loops(const SoundFrame& frame) {
    unplayed_loops_.clear();
    for (const SoundLoop& loop : frame.loops) {
        // A loop turned down to nothing keeps its place; one out of range does not.
        const bool in_range =
            !loop.cue.position ||
            glm::distance(*loop.cue.position, frame.listener.position) < loop.cue.range;
        if (loop.cue.sound && in_range) unplayed_loops_.push_back(&loop);
    }
    if (unplayed_loops_.size() <= most_loops) return;
    const auto rank = [&](const SoundLoop* loop) {
        return std::tuple{loop->cue.bus != Bus::Music, -heard_volume(loop->cue, frame.listener),
                          loop->id};
    };
    std::ranges::nth_element(unplayed_loops_, unplayed_loops_.begin() + most_loops, {}, rank);
    unplayed_loops_.resize(most_loops);
}

void Mixer::follow(const SoundFrame& frame) {
    const std::lock_guard lock{mutex_};
    for (std::unique_ptr<Voice>& voice : voices_) {
        if (voice->has_ended()) {
            ended_.push_back(std::move(voice));
            continue;
        }
        const auto listed = std::ranges::find_if(
            unplayed_loops_, [&](const SoundLoop* loop) { return voice->plays(*loop); });
        if (listed != unplayed_loops_.end()) {
            voice->keep(**listed);
            unplayed_loops_.erase(listed);
        } else if (voice->is_loop()) {
            voice->fade_out();
        }
        voice->follow(frame.changes);
        voice->hear_from(frame.listener);
    }
    std::erase(voices_, nullptr);

    const BusVolumes& volumes = frame.volumes;
    const Vec2 buses{bounded(volumes.effects, 0, 1), bounded(volumes.music, 0, 1)};
    bus_gains_.aim(buses * bounded(volumes.master, 0, 1), has_frame_ ? gain_ramp_frames : 0);
    reverb_.set(frame.reverb);
    has_frame_ = true;
}

void Mixer::open_new_voices(const SoundFrame& frame) {
    const auto has_room = [&] { return voices_.size() + opened_.size() < most_voices; };
    for (const SoundLoop* loop : unplayed_loops_) {
        if (has_room()) opened_.push_back(std::make_unique<Voice>(*loop, frame.listener));
    }
    const std::size_t most_opened = opened_.size() + most_one_shots;
    for (const SoundCue& cue : frame.one_shots) {
        if (has_room() && opened_.size() < most_opened && heard_volume(cue, frame.listener) > 0) {
            opened_.push_back(std::make_unique<Voice>(cue, frame.listener));
        }
    }
}

void Mixer::start_opened_voices() {
    if (opened_.empty()) return;
    const std::lock_guard lock{mutex_};
    std::move(opened_.begin(), opened_.end(), std::back_inserter(voices_));
    opened_.clear();
    std::size_t newer = 0;
    for (auto voice = voices_.rbegin(); voice != voices_.rend(); ++voice) {
        if (is_live_one_shot(*voice) && ++newer > most_one_shots) (*voice)->fade_out();
    }
}

void Mixer::mix(std::span<float> stereo) {
    const std::lock_guard lock{mutex_};
    if (stereo.size() % 2 != 0) stereo.back() = 0;
    for (std::size_t done = 0; done < stereo.size(); done += 2 * block_frames) {
        mix_block(stereo.subspan(done, std::min(2 * block_frames, stereo.size() - done)));
    }
}

void Mixer::mix_block(std::span<float> stereo) {
    const std::size_t frames = stereo.size() / 2;
    std::array<Vec2, block_frames> effects{}, music{}, movie{};
    movie_.add_to(std::span{movie}.first(frames));
    for (const std::unique_ptr<Voice>& voice : voices_) {
        voice->add_to(std::span{voice->bus() == Bus::Music ? music : effects}.first(frames));
    }
    for (std::size_t i = 0; i < frames; ++i) {
        const Vec2 gains = bus_gains_.next();
        const Vec2 frame = limit((effects[i] + reverb_.next(effects[i])) * gains.x +
                                 music[i] * gains.y + movie[i]);
        stereo[2 * i] = frame.x;
        stereo[2 * i + 1] = frame.y;
    }
}

/// Turns the whole mix down to fit its recent peak, which distorts less than bending each sample.
Vec2 Mixer::limit(Vec2 frame) {
    peak_ = std::max({std::abs(frame.x), std::abs(frame.y), peak_ * limiter_release, limiter_knee});
    if (peak_ == limiter_knee) return frame;
    constexpr float headroom = 0.999f - limiter_knee;
    return frame *
           ((limiter_knee + headroom * portable::tanh((peak_ - limiter_knee) / headroom)) / peak_);
}

}  // namespace murk
