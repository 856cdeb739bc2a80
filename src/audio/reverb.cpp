#include "audio/reverb.hpp"

namespace murk {
namespace {

// In frames. All are primes, so that echoes seldom coincide.
constexpr std::array<std::size_t, 3> diffuser_lengths{113, 277, 431};
constexpr std::array<std::size_t, 8> line_lengths{1009, 1259, 1489, 1777, 2053, 2383, 2741, 3119};

constexpr float diffusion = 0.6f;
/// How much of each new sample a line takes in; less dulls the echo sooner, as soft walls do.
constexpr float brightness = 0.7f;

/// Seconds for a low note's echo to fall by 60 dB.
float decay_seconds(float size) {
    return 0.3f * portable::pow(16.0f, bounded(size, 0, 1));
}

float feedback_for(std::size_t length, float seconds) {
    return portable::pow(0.001f, float(length) / (seconds * mix_rate));
}

/// Denormal numbers are slow, and an echo should end in true silence.
float flush_to_zero(float sample) {
    return std::abs(sample) < 1e-10f ? 0 : sample;
}

/// The Hadamard transform, which keeps the total energy.
void mix_evenly(std::array<float, 8>& values) {
    for (std::size_t half = 1; half < values.size(); half *= 2) {
        for (std::size_t i = 0; i < values.size(); ++i) {
            if ((i & half) != 0) continue;
            const float a = values[i], b = values[i + half];
            values[i] = a + b;
            values[i + half] = a - b;
        }
    }
    for (float& value : values) value *= 0.25f * std::numbers::sqrt2_v<float>;
}

}  // namespace

void Reverb::Delay::push(float sample) {
    samples[place] = flush_to_zero(sample);
    if (++place == samples.size()) place = 0;
}

Reverb::Reverb() {
    for (std::size_t i = 0; i < diffusers_.size(); ++i)
        diffusers_[i].samples.resize(diffuser_lengths[i]);
    for (std::size_t i = 0; i < lines_.size(); ++i) lines_[i].delay.samples.resize(line_lengths[i]);
}

void Reverb::set(const ReverbSettings& settings) {
    const float seconds = decay_seconds(settings.size);
    for (Line& line : lines_) {
        line.feedback.aim(feedback_for(line.delay.samples.size(), seconds), gain_ramp_frames);
    }
    // A long echo gathers more energy, so less is sent into it. Turning down the way in rather
    // than the way out lets an echo die away after the listener has left its room.
    const float feedback = feedback_for(line_lengths[3], seconds);
    send_.aim(bounded(settings.amount, 0, 1) * std::sqrt(1 - feedback * feedback),
              gain_ramp_frames);
}

float Reverb::diffuse(float sample) {
    for (Delay& all_pass : diffusers_) {
        const float stored = sample + diffusion * all_pass.oldest();
        sample = all_pass.oldest() - diffusion * stored;
        all_pass.push(stored);
    }
    return sample;
}

Vec2 Reverb::next(Vec2 dry) {
    const float input = diffuse(0.5f * (dry.x + dry.y) * send_.next());
    Vec2 echo{0};
    std::array<float, 8> returns{};
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        Line& line = lines_[i];
        line.damped = flush_to_zero(glm::mix(line.damped, line.delay.oldest(), brightness));
        echo[int(i & 1)] += (i & 2) != 0 ? -line.damped : line.damped;
        returns[i] = line.damped * line.feedback.next();
    }
    mix_evenly(returns);
    for (std::size_t i = 0; i < lines_.size(); ++i) lines_[i].delay.push(returns[i] + input);
    return 0.5f * echo;
}

}  // namespace murk
