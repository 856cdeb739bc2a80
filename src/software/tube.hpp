// The television's tube: from the small picture to the window. It follows screen.frag.glsl.
#pragma once

#include <array>
#include <optional>

#include "core/pixel_buffer.hpp"
#include "render/television.hpp"
#include "software/packed_picture.hpp"

namespace murk::software {

class Tube {
public:
    /// Fills `window`, which has the plan's size, with `picture` and black bars.
    void show(Framebuffer& picture, const TubePlan& plan, const PixelBuffer& window);

private:
    /// A gain for red and blue and one for green, for four pixels. 128 leaves them as they are.
    struct Gains {
        Words outer, green;
    };

    /// Fours of pixels, along a row of the window, that show the same line through curved glass.
    struct Run {
        int count;
        int line;    // counted from the one above the picture
        bool mixes;  // with the line after it
    };

    /// For four columns of the window, the x that a line shows is `level + bend * y * y`, where y
    /// is from -1 at the top to 1 at the bottom.
    struct Bend {
        Floats level, bend;
    };

    /// Four pixels of a line, with the stripes applied, in 64ths of a level.
    using Striped = std::array<Words, 2>;

    void prepare(const TubePlan& plan, bool blue_first);
    void prepare_curve();
    void show_flat(const PixelBuffer& window);
    const std::uint32_t* stretched_row(int y);
    void show_curved(const PixelBuffer& window);
    void stretch_curved_line(int line, Striped* to);
    [[nodiscard]] Ints line_phases(Floats y) const;

    static constexpr int phases = 1024, edge_steps = 64;

    std::optional<TubePlan> plan_;  // that the tables were made for
    bool blue_first_ = false;
    IVec2 picture_size_;
    PackedPicture packed_;
    std::array<Gains, 3> stripes_{};  // by four columns
    std::array<std::uint16_t, phases> line_gains_{};
    std::array<std::uint16_t, edge_steps + 1> edge_gains_{};
    std::vector<std::uint32_t> row_;
    std::vector<int> seams_;              // by the window's column: see Seams
    std::vector<std::uint32_t> weights_;  // likewise, in both halves

    std::array<std::vector<std::uint32_t>, 2> stretched_;
    std::array<int, 2> stretched_from_{};

    std::vector<Bend> bends_;
    std::vector<Run> runs_;
    // A byte for each pixel of the window, and for each in a run that mixes.
    std::vector<std::uint32_t> gains_, line_weights_;
    std::vector<int> last_lines_;  // that each row of the window reads
    std::vector<Striped> lines_;   // the latest few, in a ring
    int line_mask_ = 0;            // gives a line's place in that ring
};

}  // namespace murk::software
