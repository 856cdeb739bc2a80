// Builds frames by hand and draws them with each renderer.
#pragma once

#include <gtest/gtest.h>

#include <deque>
#include <functional>

#include "each_renderer.hpp"

namespace murk::test {

inline constexpr Rgba8 magenta{255, 0, 255};
inline constexpr Rgba8 white{255, 255, 255};

Ref<Texture> make_texture(int width, int height, const std::function<int(int x, int y)>& texel);
Ref<Texture> grey_texture(int level, Texel flags = texel_blend_bit);

/// Starts with the eye at the origin, a black background, and no sky, fog, dither or television.
class Drawing : public testing::TestWithParam<RendererChoice> {
protected:
    Drawing();

    /// The point at `depth` that the starting view sees in the middle of a pixel.
    [[nodiscard]] Vec3 at_pixel(float x, float y, float depth = 1) const;

    /// Corners go round the polygon.
    void add_polygon(const std::vector<Vertex>& corners,
                     Material material = {.double_sided = true});
    /// Covers exactly these pixels, with UVs from 0 to 1 between its corners.
    void add_patch(Rect pixels, Rgba8 colour, Material material = {}, float depth = 1);
    /// Fills the picture through the interface, texel for pixel.
    void show_texture(const Ref<Texture>& texture);

    Picture capture(Stage stage = Stage::Scene);

    Frame frame;
    WindowSettings window;

private:
    TestRenderer renderer_{GetParam()};
    std::deque<Material> materials_;
};

int count_pixels(const Picture& picture, Rgba8 colour);

}  // namespace murk::test
