#include "opengl/spot_painter.hpp"

namespace murk {
namespace {

/// Leaves `to` as the target.
void copy_target(const gl::Target& from, const gl::Target& to, GLbitfield buffers) {
    to.draw_into();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from.framebuffer);
    glBlitFramebuffer(0, 0, to.size.x, to.size.y, 0, 0, to.size.x, to.size.y, buffers, GL_NEAREST);
}

}  // namespace

void SpotPainter::begin_paint(const gl::Target& scene) {
    if (!paint_ || paint_->size != scene.size) paint_.emplace(scene.size, GL_RGBA8, true);
    glDepthMask(GL_TRUE);
    copy_target(scene, *paint_, GL_DEPTH_BUFFER_BIT);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    // A triangle that is drawn again may start at another corner, and so round its depth otherwise.
    glDepthRange(0, 1 - 1e-6);
}

void SpotPainter::add_light(const SpotPlan& spot, const gl::Target& scene,
                            const gl::Target& spare) {
    if (!paint_) return;
    glDepthRange(0, 1);
    glDepthMask(GL_TRUE);
    copy_target(scene, spare, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    scene.draw_into();

    glUseProgram(program_);
    const auto uniform = [&](const char* name) { return glGetUniformLocation(program_, name); };
    const auto bind = [&](const char* name, GLint unit, GLuint texture) {
        glUniform1i(uniform(name), unit);
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, texture);
    };
    bind("u_picture", 3, spare.colour);
    bind("u_depth", 2, spare.depth);
    bind("u_paint", 1, paint_->colour);
    bind("u_shadow_map", 0, shadow_map_);
    if (spot.shadow_map != nullptr) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, ShadowMap::side, ShadowMap::side, GL_RED, GL_FLOAT,
                        spot.shadow_map);
    }
    const Vec3 tint = to_vec3(to_rgba8(spot.colour * 128.0f));
    glUniformMatrix4fv(uniform("u_picture_to_spot"), 1, GL_FALSE, &spot.picture_to_spot[0].x);
    glUniform3fv(uniform("u_tint"), 1, &tint.x);
    glUniform4f(uniform("u_falloff"), spot.brightness, spot.per_range, spot.outer_cosine,
                spot.per_cosine);
    glUniform3f(uniform("u_shadow"), spot.shadow_bias.x, spot.shadow_bias.y, spot.map_scale);
    cover_.draw();
}

}  // namespace murk
