#include "render/plate_painter.hpp"

namespace murk {

void PlatePainter::draw(const GpuPlate& plate, const Frame& frame) {
    glUseProgram(program_);
    describe_view(frame.view);
    describe_shadows(frame);
    glUniform1i(uniform("u_has_depth"), plate.depth ? 1 : 0);
    glUniform1i(uniform("u_depth"), 1);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, plate.depth ? *plate.depth : plate.colour);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, plate.colour);

    glEnable(GL_DEPTH_TEST);  // or no depth is written
    glDepthFunc(GL_ALWAYS);
    glDepthMask(GL_TRUE);
    cover_.draw();
}

GLint PlatePainter::uniform(const char* name) const {
    return glGetUniformLocation(program_, name);
}

void PlatePainter::describe_view(const View& view) const {
    // Undoes the projection, which may be shifted, skewed or orthographic.
    const Mat4& lens = view.projection;
    const Mat3 unproject =
        glm::mat3_cast(view.eye.rotation) *
        glm::inverse(Mat3{Vec3{Vec2{lens[0]}, 0}, Vec3{Vec2{lens[1]}, 0}, Vec3{0, 0, 1}});
    const Mat3 start =
        unproject * Mat3{Vec3{lens[3][3], 0, 0}, Vec3{0, lens[3][3], 0}, Vec3{-Vec2{lens[3]}, 0}};
    const Mat3 step =
        unproject * Mat3{Vec3{-lens[2][3], 0, 0}, Vec3{0, -lens[2][3], 0}, Vec3{Vec2{lens[2]}, -1}};
    glUniformMatrix3fv(uniform("u_ray_start"), 1, GL_FALSE, &start[0].x);
    glUniformMatrix3fv(uniform("u_ray_step"), 1, GL_FALSE, &step[0].x);
    glUniform4f(uniform("u_depth_to_clip"), lens[3][2], lens[3][3], -lens[2][2], -lens[2][3]);
}

void PlatePainter::describe_shadows(const Frame& frame) const {
    std::array<Vec4, most_plate_shadows> feet, tips;
    const std::size_t count = std::min(frame.shadows.size(), most_plate_shadows);
    for (std::size_t i = 0; i < count; ++i) {
        const PlateShadow& shadow = frame.shadows[i];
        feet[i] = {shadow.foot - frame.view.eye.position, shadow.radius};
        tips[i] = {shadow.tip - shadow.foot, shadow.darkness};
    }
    glUniform1i(uniform("u_shadow_count"), static_cast<GLint>(count));
    glUniform4fv(uniform("u_shadow_feet"), most_plate_shadows, &feet[0].x);
    glUniform4fv(uniform("u_shadow_tips"), most_plate_shadows, &tips[0].x);
}

}  // namespace murk
