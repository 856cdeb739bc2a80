// How near the first surface is in each direction from a spot. It is drawn on the processor for
// both renderers.
#pragma once

#include "frame/texel_kinds.hpp"
#include "render/spot_space.hpp"

namespace murk {

class ShadowMap {
public:
    static constexpr int side = 128;

    /// Draws the frame's opaque triangles that have no holes, from both sides. A surface is put
    /// far enough back not to shade its own points, if they are out by `slack` metres sideways.
    void draw(const Frame& frame, const SpotLight& spot, float slack);

    /// Each is 1 / z in the spot's space, or 0 for nothing. Rows go by y, and then texels by x.
    [[nodiscard]] const float* texels() const { return texels_.data(); }

private:
    struct Caster {
        const Mesh* mesh;
        const Batch* batch;
        float clearance;
        float nearest;  // the least z in its bounds
    };

    /// Tests whether all that is in the box is behind what has been drawn.
    [[nodiscard]] bool hides(const Aabb& box, const SpotSpace& space) const;
    void add_batch(const Mesh& mesh, const Batch& batch, const SpotSpace& space, float near);
    void add_clipped(const std::array<simd::Floats, 3>& corners, float near);
    /// Each corner has x and y in texels, and 1 / z.
    void fill(simd::Floats a, simd::Floats b, simd::Floats c);

    std::vector<Caster> casters_;
    std::vector<float> texels_;
    std::vector<simd::Floats> placed_, projected_;  // a batch's vertices; the last lane has flags
    TexelKindCache kinds_;
    float slack_texels_ = 0;  // 1 m from the spot
};

}  // namespace murk
