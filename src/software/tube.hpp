// The television's tube: from the small picture to the window. It follows screen.frag.glsl.
#pragma once

#include <array>
#include <optional>

#include "core/pixel_buffer.hpp"
#include "render/television.hpp"
#include "software/framebuffer.hpp"

namespace murk::software {

/// Writes one row of `picture` as four bytes a pixel. Up to seven pixels more are written.
void pack_row(Framebuffer& picture, int y, bool blue_first, std::uint32_t* to);

class Tube {
public:
    /// Fills `window`, which has the plan's size, with `picture` and black bars.
    void show(Framebuffer& picture, const TubePlan& plan, const PixelBuffer& window);

private:
    /// A gain for red and blue and one for green, for four pixels. 128 leaves them as they are.
    struct Gains {
        Words outer, green;
    };

    /// Where four of the window's pixels come from, through curved glass.
    struct Curved {
        Ints index;    // the first of the two by two pixels that are mixed
        Uints shares;  // bytes: the weight to the right, the weight below, and the gain
    };

    void prepare(const TubePlan& plan, IVec2 picture_size, bool blue_first);
    void prepare_curve(IVec2 picture_size);
    void pack(Framebuffer& picture, int y, std::uint32_t* to) const;
    void show_flat(Framebuffer& picture, const PixelBuffer& window);
    const std::uint32_t* stretched_row(Framebuffer& picture, int y);
    void show_curved(Framebuffer& picture, const PixelBuffer& window);
    [[nodiscard]] Ints line_phases(Floats y) const;

    static constexpr int phases = 1024, edge_steps = 64;

    std::optional<TubePlan> plan_;  // that the tables were made for
    bool blue_first_ = false;
    std::vector<int> seams_;              // by the window's column: see Seams
    std::vector<std::uint32_t> weights_;  // likewise, in both halves
    std::array<Gains, 3> stripes_{};      // by four columns
    std::array<std::uint16_t, phases> line_gains_{};
    std::array<std::uint16_t, edge_steps + 1> edge_gains_{};
    std::vector<Curved> curve_;  // by row, then by four columns

    std::vector<std::uint32_t> packed_;  // one row or all, with the outermost pixels repeated
    std::array<std::vector<std::uint32_t>, 2> stretched_;
    std::array<int, 2> stretched_from_{};
    std::vector<std::uint32_t> row_;
};

}  // namespace murk::software
