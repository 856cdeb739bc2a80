// The cable between the console and the television. It follows yiq.frag.glsl and ntsc.frag.glsl.
#pragma once

#include <array>

#include "render/television.hpp"
#include "software/framebuffer.hpp"

namespace murk::software {

class Signal {
public:
    /// Turns the console's picture into 8-bit colour, in place.
    void transmit(Framebuffer& picture, const SignalPlan& plan);

private:
    /// One row of Y, I and Q, scaled to 0..255, with a margin at each end.
    using Line = std::array<std::vector<float>, 3>;

    /// What four pixels take from one neighbour each: means over a cycle of the carrier, counting
    /// only the clocks that fall in that neighbour.
    struct Overlap {
        Floats share{}, cos{}, sin{}, cos_cos{}, cos_sin{}, sin_sin{};
    };

    void prepare(int width, const SignalPlan& plan);
    void find_overlaps(float clocks_a_pixel);
    void repeat_ends(Line& line) const;
    void encode(const Planes& planes, int start, Words kept);
    void limit_bandwidth();
    void modulate_and_demodulate(float sign);
    void decode(const Line& line, const Planes& planes, int start) const;
    void brighten(Framebuffer& picture, float gamma);

    int width_ = 0;
    int margin_ = 0;
    Line sharp_, limited_;
    std::array<std::vector<float>, 3> taps_;  // centre first
    int neighbours_ = 0;                      // on each side, that a cycle can overlap
    std::vector<Overlap> overlaps_;           // by four pixels, and then by neighbour
    float gamma_ = 1;                         // that `brightened_` was made for
    std::array<std::uint8_t, 256> brightened_{};
};

}  // namespace murk::software
