// Adds a spot's light to the picture.
#pragma once

#include <optional>

#include "opengl/gl.hpp"
#include "render/spot_plan.hpp"

namespace murk {

class SpotPainter {
public:
    /// Makes a black picture with the scene's depth the target, for the plan's first step.
    void begin_paint(const gl::Target& scene);
    /// Does the second step, with the world's constants bound. `spare` is as large as the scene,
    /// and is overwritten. The scene is left as the target.
    void add_light(const SpotPlan& spot, const gl::Target& scene, const gl::Target& spare);

private:
    gl::Program program_ =
        gl::make_program({{GL_VERTEX_SHADER, {"cover.vert"}},
                          {GL_FRAGMENT_SHADER, {"scene", "dither", "spot.frag"}}});
    gl::Texture shadow_map_ =
        gl::make_texture(IVec2{ShadowMap::side}, GL_R32F, GL_RED, GL_FLOAT, nullptr);
    std::optional<gl::Target> paint_;
    gl::Cover cover_;
};

}  // namespace murk
