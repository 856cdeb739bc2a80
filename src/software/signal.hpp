// The cable between the console and the television. It follows yiq.frag.glsl and ntsc.frag.glsl.
#pragma once

#include <array>

#include "render/television.hpp"
#include "software/framebuffer.hpp"
#include "software/tape.hpp"

namespace murk::software {

class Signal {
public:
    /// Turns the console's picture into 8-bit colour, in place.
    void transmit(Framebuffer& picture, const SignalPlan& plan);

private:
    /// One strip of Y, I and Q, in 64ths of a level, with a margin at each end.
    using Lines = std::array<std::vector<std::int16_t>, 3>;

    /// What a pixel takes from one neighbour: means over a cycle of the carrier, counting only the
    /// clocks that fall in that neighbour.
    struct Overlap {
        float share = 0, cos = 0, sin = 0, cos_cos = 0, cos_sin = 0, sin_sin = 0;
    };

    void prepare(int width, const SignalPlan& plan);
    void find_overlaps(float clocks_per_pixel);
    void repeat_ends(Lines& lines) const;
    void encode(const Planes& planes, int start, Words kept);
    void limit_bandwidth();
    void modulate_and_demodulate(int field);
    void decode(const Lines& lines, const Planes& planes, int start) const;
    void brighten(Framebuffer& picture, float gamma);

    Tape tape_;
    int width_ = 0;
    int margin_ = 0;  // values, of which a column has four
    Lines sharp_, limited_;
    /// Centre first, in 65536ths. The centre's is halved, and every other one is negated.
    std::array<std::vector<Words>, 3> taps_;
    int neighbours_ = 0;                          // on each side, that a cycle can overlap
    std::vector<Overlap> overlaps_;               // by column, and then by neighbour
    std::vector<std::array<Floats, 3>> columns_;  // `limited_` as floats
    float gamma_ = 1;                             // that `brightened_` was made for
    std::array<std::uint8_t, 256> brightened_{};
};

}  // namespace murk::software
