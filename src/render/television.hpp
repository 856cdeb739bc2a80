// What the cable and the tube do to the console's picture, described for either renderer.
#pragma once

#include <vector>

#include "asset/settings.hpp"
#include "frame/quad.hpp"
#include "render/tape.hpp"

namespace murk {

/// Ticks of the video clock in one cycle of the colour carrier.
inline constexpr int clocks_per_cycle = 15;

struct SignalPlan {
    Composite composite = Composite::Off;
    /// Weights of Y, I and Q for the centre pixel and then for each pair of pixels further out.
    std::vector<Vec3> taps;
    float clocks_per_pixel = 8;
    int field = 0;  // 0 or 1; the carrier's phase flips with each line and each field
    float gamma = 1;
    int colour_depth = 15;
    TapePlan tape;  // comes first

    /// `ticks` are sixtieths of a second.
    void plan(const LookSettings& look, double ticks);
};

struct TubePlan {
    IVec2 window;
    Rect area;            // where the picture goes; the rest is black
    Vec2 scale;           // window pixels to one picture pixel
    float scanlines = 0;  // light is multiplied by 1 - scanlines * cos(the phase of the line)
    float mask = 0;       // the share of each colour's light that is moved into its own stripe
    float curvature = 0;  // how much further out the picture's corners are fetched from

    TubePlan(const LookSettings& look, const WindowSettings& settings);

    [[nodiscard]] bool has_effects() const { return scanlines > 0 || mask > 0 || curvature > 0; }
    /// Whether each pixel of the picture becomes a plain block of whole pixels.
    [[nodiscard]] bool is_blocks() const { return !has_effects() && scale == glm::floor(scale); }
    bool operator==(const TubePlan&) const = default;
};

}  // namespace murk
