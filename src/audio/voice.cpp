#include "audio/voice.hpp"

namespace murk {
namespace {

constexpr int shortest_fade = mix_rate / 200;  // frames
constexpr float loudest_volume = 16, widest_pitch = 16, longest_fade_seconds = 600;
/// A sound straight to one side still reaches the far ear.
constexpr float widest_pan = 0.9f;
/// Metres within which a sound moves to the middle, so that passing through it does not flip it.
constexpr float panning_distance = 1;

/// A wall is a one-pole low-pass filter at about 700 Hz, which also takes 8 dB off what it passes.
constexpr float wall_smoothing = 0.095f, wall_gain = 0.4f;
/// Muffling changes slowly, so that a sound does not flutter at a corner.
constexpr int muffling_ramp_frames = mix_rate / 6;

int fade_frames_of(const SoundLoop& loop) {
    return std::max(shortest_fade, int(bounded(loop.fade, 0, longest_fade_seconds) * mix_rate));
}

/// The sum of their squares is the same in every direction.
Vec2 ear_gains(const SoundCue& cue, const Placement& listener) {
    const float volume = heard_volume(cue, listener);
    if (!cue.position || volume == 0) return Vec2{volume};
    const Vec3 local = listener.to_local(*cue.position);
    const float side = local.x / std::max(glm::length(local), panning_distance);
    const float pan = widest_pan * bounded(side, -1, 1);
    return volume * Vec2{std::sqrt(1 - pan), std::sqrt(1 + pan)};
}

Vec2 catmull_rom(const std::array<Vec2, 4>& p, float t) {
    const Vec2 cubic = 3.0f * (p[1] - p[2]) + p[3] - p[0];
    const Vec2 square = 2.0f * p[0] - 5.0f * p[1] + 4.0f * p[2] - p[3];
    return p[1] + 0.5f * t * (p[2] - p[0] + t * (square + t * cubic));
}

}  // namespace

float heard_volume(const SoundCue& cue, const Placement& listener) {
    const float volume = cue.sound ? bounded(cue.volume, 0, loudest_volume) : 0;
    if (!cue.position) return volume;
    const float distance = glm::distance(*cue.position, listener.position);
    const float nearness = distance < cue.range ? 1 - distance / cue.range : 0;
    return volume * nearness * nearness;
}

Voice::Voice(const SoundCue& one_shot, const Placement& listener)
    : cue_(one_shot), stream_(cue_.sound, false), fade_frames_(shortest_fade) {
    for (int i = 0; i < 3; ++i) advance();
    gains_.aim(ear_gains(cue_, listener), 0);
    muffling_.aim(cue_.muffling, 0);
    fade_.aim(1, 0);
}

Voice::Voice(const SoundLoop& loop, const Placement& listener)
    : cue_(loop.cue),
      loop_id_(loop.id),
      stream_(cue_.sound, true),
      fade_frames_(fade_frames_of(loop)) {
    for (int i = 0; i < 3; ++i) advance();
    gains_.aim(ear_gains(cue_, listener), 0);
    muffling_.aim(cue_.muffling, 0);
    fade_.aim(1, fade_frames_);
}

bool Voice::plays(const SoundLoop& loop) const {
    return loop_id_ == loop.id && cue_.sound == loop.cue.sound && cue_.bus == loop.cue.bus;
}

void Voice::keep(const SoundLoop& loop) {
    cue_ = loop.cue;
    fade_frames_ = fade_frames_of(loop);
    fade_.aim(1.0f, int(float(fade_frames_) * (1 - fade_.value())));
}

void Voice::follow(std::span<const SoundCue> changes) {
    for (const SoundCue& cue : changes) {
        if (!is_loop() && cue.handle == cue_.handle && cue.sound == cue_.sound) cue_ = cue;
    }
}

void Voice::hear_from(const Placement& listener) {
    muffling_.aim(cue_.muffling, muffling_ramp_frames);
    gains_.aim(ear_gains(cue_, listener), gain_ramp_frames);
}

void Voice::fade_out() {
    fade_.aim(0.0f, int(float(fade_frames_) * fade_.value()));
}

bool Voice::has_ended() const {
    return frames_past_end_ == int(window_.size()) || (is_fading_out() && fade_.has_arrived());
}

void Voice::add_to(std::span<Vec2> frames) {
    const double pitch = bounded(cue_.pitch, 1 / widest_pitch, widest_pitch);
    const double step = pitch * cue_.sound->rate / mix_rate;
    for (Vec2& frame : frames) {
        if (has_ended()) return;
        frame += next_frame();
        for (fraction_ += step; fraction_ >= 1; fraction_ -= 1) advance();
    }
}

Vec2 Voice::next_frame() {
    Vec2 frame = catmull_rom(window_, float(fraction_));
    if (cue_.position) frame = Vec2{0.5f * (frame.x + frame.y)};
    if (const float muffling = muffling_.next(); muffling > 0) {
        // The offset keeps silence from decaying into subnormal numbers, which are slow.
        through_wall_ += wall_smoothing * (frame.x - through_wall_) + 1e-20f;
        frame += muffling * (wall_gain * through_wall_ - frame);
    }
    return frame * gains_.next() * fade_.next();
}

void Voice::advance() {
    window_ = {window_[1], window_[2], window_[3], stream_.next()};
    if (stream_.has_ended() && frames_past_end_ < int(window_.size())) ++frames_past_end_;
}

}  // namespace murk
