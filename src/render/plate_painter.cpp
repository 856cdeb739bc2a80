#include "render/plate_painter.hpp"

namespace murk {
namespace {

/// The pixels that a shadow can darken, top row first. Its reach is as in plate.frag.
Rect shadow_area(const PlateShadow& shadow, const View& view, IVec2 size) {
    Aabb box{shadow.foot, shadow.foot};
    box.add(shadow.tip);
    box = box.grown({1.4f * shadow.radius, 0.7f, 1.4f * shadow.radius});
    const Mat4 offset_to_clip = view.offset_to_clip();
    Vec2 least{1}, most{0};
    for (int i = 0; i < 8; ++i) {
        const Vec4 clip = offset_to_clip * Vec4{box.corner(i) - view.eye.position, 1};
        if (!(clip.w > 1e-3f)) return {0, 0, size.x, size.y};
        const Vec2 place = glm::clamp(Vec2{clip.x, -clip.y} / clip.w * 0.5f + 0.5f, 0.0f, 1.0f);
        least = glm::min(least, place);
        most = glm::max(most, place);
    }
    const IVec2 first{least * Vec2{size}}, end{glm::ceil(most * Vec2{size})};
    return {first.x, first.y, end.x - first.x, end.y - first.y};
}

}  // namespace

void PlatePainter::shade(GpuPlate& plate, const View& view, const LookSettings& look, IVec2 size) {
    const ShadedPlate::Conditions conditions{size, view.projection, look.dither, look.colour_depth};
    if (plate.shaded && plate.shaded->conditions == conditions) return;
    if (!plate.shaded || plate.shaded->picture.size != size)
        plate.shaded = ShadedPlate{{}, {size, GL_RGBA8, true}};
    plate.shaded->conditions = conditions;
    plate.shaded->picture.draw_into();
    prepare(plate, view);
    describe_shadows({}, {});
    cover_.draw();
    glDisable(GL_DEPTH_TEST);
}

void PlatePainter::draw(GpuPlate& plate, const Frame& frame, const gl::Target& scene) {
    const IVec2 size = scene.size;
    shade(plate, frame.view, frame.look, size);
    prepare(plate, frame.view);
    scene.draw_into();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, plate.shaded->picture.framebuffer);
    glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y,
                      GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, GL_NEAREST);

    const auto shadows =
        std::span{frame.shadows}.first(std::min(frame.shadows.size(), most_plate_shadows));
    describe_shadows(shadows, frame.view.eye.position);
    glEnable(GL_SCISSOR_TEST);
    int covered = 0;
    for (const PlateShadow& shadow : shadows) {
        Rect area = shadow_area(shadow, frame.view, size);
        // Each pass draws every shadow, so where many overlap, one over the whole is cheaper.
        covered += area.width * area.height;
        if (covered >= size.x * size.y) area = {0, 0, size.x, size.y};
        glScissor(area.x, area.y, area.width, area.height);
        cover_.draw();
        if (covered >= size.x * size.y) break;
    }
    glDisable(GL_SCISSOR_TEST);
}

void PlatePainter::prepare(const GpuPlate& plate, const View& view) {
    glUseProgram(program_);
    describe_view(view);
    glUniform1i(uniform("u_has_depth"), plate.depth ? 1 : 0);
    glUniform1i(uniform("u_depth"), 1);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, plate.depth ? *plate.depth : plate.colour);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, plate.colour);

    glEnable(GL_DEPTH_TEST);  // or no depth is written
    glDepthFunc(GL_ALWAYS);
    glDepthMask(GL_TRUE);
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

void PlatePainter::describe_shadows(std::span<const PlateShadow> shadows, Vec3 eye) const {
    std::array<Vec4, most_plate_shadows> feet, tips;
    for (std::size_t i = 0; i < shadows.size(); ++i) {
        const PlateShadow& shadow = shadows[i];
        feet[i] = {shadow.foot - eye, shadow.radius};
        tips[i] = {shadow.tip - shadow.foot, shadow.darkness};
    }
    glUniform1i(uniform("u_shadow_count"), static_cast<GLint>(shadows.size()));
    glUniform4fv(uniform("u_shadow_feet"), most_plate_shadows, &feet[0].x);
    glUniform4fv(uniform("u_shadow_tips"), most_plate_shadows, &tips[0].x);
}

}  // namespace murk
