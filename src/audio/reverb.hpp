#pragma once

#include <array>
#include <vector>

#include "audio/ramp.hpp"
#include "frame/sound.hpp"

namespace murk {

/// A feedback delay network: eight delays, each fed with an even mix of all their outputs.
class Reverb {
public:
    Reverb();

    void set(const ReverbSettings& settings);
    /// Takes the next dry frame and gives the echo to add to it.
    Vec2 next(Vec2 dry);

private:
    struct Delay {
        std::vector<float> samples;
        std::size_t place = 0;

        [[nodiscard]] float oldest() const { return samples[place]; }
        void push(float sample);
    };
    struct Line {
        Delay delay;
        Ramp<float> feedback;
        float damped = 0;
    };

    float diffuse(float sample);

    std::array<Delay, 3> diffusers_;
    std::array<Line, 8> lines_;
    Ramp<float> send_;
};

}  // namespace murk
