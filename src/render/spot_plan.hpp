// A spot's light is added after the opaque surfaces, in two steps. The triangles that it may reach
// are drawn again into a picture of their own, as paint times the square root of their cosine to
// it. Then each pixel of that is placed by its depth, and is multiplied by
//
//     min(s, 0.75 + 0.25 s, 1.7) * (1 - (d / range)^4) * smoothstep(outer, inner, cosine) *
//     unshaded
//
// where d is its distance and s is `brightness` / d. That is near enough the baked formula, once
// encoded for the screen. Light adds in linear terms, so the result joins the picture as the root
// of a sum of squares.
#pragma once

#include "render/pass.hpp"
#include "render/shadow_map.hpp"

namespace murk {

struct SpotPlan {
    PassConstants paint;  // for the first step
    std::span<const Draw> draws;
    /// Each of the list's opaque triangles has a byte, with this bit set if it is among `draws`.
    const std::uint8_t* reached = nullptr;
    int bit = 0;
    /// From (x, y, nearness, 1), in pixels from the top left corner, to a homogeneous point in
    /// metres, with the spot at the origin and shining along +Z.
    Mat4 picture_to_spot{1};
    Vec3 colour;  // encoded; the greatest channel is 1
    float brightness = 0;
    float per_range = 0;
    float outer_cosine = 0;
    float per_cosine = 0;  // 1 / (inner - outer)
    float map_scale = 0;   // texels for a unit of x / z
    /// A point is shaded by what is `x + y * its depth in the view` metres nearer the spot.
    Vec2 shadow_bias;
    const float* shadow_map = nullptr;  // the texels of a ShadowMap
};

class SpotPlanner {
public:
    /// Finds the opaque triangles that each spot may light, and adds them to the list's indices.
    void find_triangles(const Frame& frame, DrawList& list);

    /// Returns null if that spot lights nothing in view. A plan lasts until the next call.
    const SpotPlan* plan(const Frame& frame, const PassConstants& world, std::size_t spot);

private:
    void add_draws(const SpotLight& spot, int bit, const View& view, DrawList& list);

    std::vector<Draw> draws_;
    std::array<std::size_t, most_spot_lights + 1> first_draws_{};
    std::vector<std::int32_t> flags_;  // of each vertex
    std::vector<std::uint8_t> reached_;
    ShadowMap shadows_;
    SpotPlan plan_;
};

}  // namespace murk
