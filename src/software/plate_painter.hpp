// Draws a fixed camera's plate and the shadows on it. It follows plate.frag.glsl.
#pragma once

#include "render/plate_plan.hpp"
#include "software/pixels.hpp"

namespace murk::software {

/// A plate that does not pan is shaded when it changes, and otherwise only under shadows.
class PlatePainter {
public:
    /// Fills the target's colour and depth.
    void draw(const Frame& frame, std::span<const PlacedShadow> shadows,
              const PassConstants& constants, Framebuffer& target);

private:
    /// Returns the part of `shaded_` that must be made again.
    [[nodiscard]] Rect stale_area(const Ref<Plate>& plate, const PlateConditions& conditions) const;
    void darken_strip(const PlacedShadow& shadow, int y, const PlateLens& lens, bool has_depth);

    std::weak_ptr<const Plate> plate_;
    PlateConditions conditions_;
    Framebuffer shaded_;
    /// At 8 bits. In place of nearness it holds metres, which are negative in the foreground.
    Framebuffer original_;
    std::vector<Floats> light_;  // what the shadows leave, along one strip
};

}  // namespace murk::software
