#include "opengl/plate_painter.hpp"

namespace murk {

void PlatePainter::shade(GpuPlate& plate, const View& view, const LookSettings& look) {
    const PlateConditions conditions{plate.source, view, look};
    if (plate.source.pan || (plate.shaded && plate.shaded->conditions == conditions)) return;
    if (!plate.shaded || plate.shaded->picture.size != conditions.size)
        plate.shaded = ShadedPlate{{}, {conditions.size, GL_RGBA8, true}};
    plate.shaded->conditions = conditions;
    plate.shaded->picture.draw_into();
    prepare(plate, view, look.aspect);
    describe_shadows({});
    cover_.draw();
    glDisable(GL_DEPTH_TEST);
}

void PlatePainter::draw(GpuPlate& plate, const Frame& frame, std::span<const PlacedShadow> shadows,
                        const gl::Target& scene) {
    const IVec2 size = scene.size;
    shade(plate, frame.view, frame.look);
    prepare(plate, frame.view, frame.look.aspect);
    scene.draw_into();
    if (plate.shaded) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, plate.shaded->picture.framebuffer);
        glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y,
                          GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    } else {
        describe_shadows({});
        cover_.draw();
    }

    describe_shadows(shadows);
    glEnable(GL_SCISSOR_TEST);
    int covered = 0;
    for (const PlacedShadow& shadow : shadows) {
        Rect area = shadow.area;
        // Each pass draws every shadow, so where many overlap, one over the whole is cheaper.
        covered += area.width * area.height;
        if (covered >= size.x * size.y) area = {0, 0, size.x, size.y};
        glScissor(area.x, area.y, area.width, area.height);
        cover_.draw();
        if (covered >= size.x * size.y) break;
    }
    glDisable(GL_SCISSOR_TEST);
}

void PlatePainter::restore(const GpuPlate& plate, const Frame& frame,
                           std::span<const PlacedShadow> shadows) {
    prepare(plate, frame.view, frame.look.aspect);
    describe_shadows(shadows);
    glDepthFunc(GL_LEQUAL);
    cover_.draw();
}

void PlatePainter::prepare(const GpuPlate& plate, const View& view, Aspect aspect) {
    glUseProgram(program_);
    const PlateLens lens{view};
    glUniformMatrix3fv(uniform("u_ray_start"), 1, GL_FALSE, &lens.ray_start[0].x);
    glUniformMatrix3fv(uniform("u_ray_step"), 1, GL_FALSE, &lens.ray_step[0].x);
    glUniform4fv(uniform("u_depth_to_clip"), 1, &lens.depth_to_clip.x);
    const Mat3 mapping = plate_mapping(plate.source, view, aspect);
    glUniformMatrix3fv(uniform("u_to_plate"), 1, GL_FALSE, &mapping[0].x);
    glUniform2f(uniform("u_allowance"), least_allowance, allowance_share);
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

void PlatePainter::describe_shadows(std::span<const PlacedShadow> shadows) const {
    std::array<Vec4, most_plate_shadows> feet, tips;
    std::array<decltype(ShadowVolume::limits), most_plate_shadows> limits{};
    for (std::size_t i = 0; i < shadows.size(); ++i) {
        feet[i] = {shadows[i].foot, shadows[i].volume ? -1 : shadows[i].radius};
        if (shadows[i].volume) limits[i] = shadows[i].volume->limits;
        tips[i] = {shadows[i].tip, shadows[i].darkness};
    }
    glUniform1i(uniform("u_shadow_count"), static_cast<GLint>(shadows.size()));
    glUniform4fv(uniform("u_shadow_feet"), most_plate_shadows, &feet[0].x);
    glUniform4fv(uniform("u_shadow_tips"), most_plate_shadows, &tips[0].x);
    glUniform4fv(uniform("u_shadow_limits"), sizeof limits / sizeof(Vec4), &limits[0][0].x);
}

}  // namespace murk
