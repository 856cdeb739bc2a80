#include "opengl/plate_painter.hpp"

namespace murk {

void PlatePainter::shade(GpuPlate& plate, const View& view, const LookSettings& look) {
    const PlateConditions conditions{plate.source, view, look};
    if (plate.source.pan || (plate.shaded && plate.shaded->conditions == conditions)) return;
    if (!plate.shaded || plate.shaded->picture.size != conditions.size)
        plate.shaded = ShadedPlate{{}, {conditions.size, GL_RGBA8, true}};
    plate.shaded->conditions = conditions;
    plate.shaded->picture.draw_into();
    draw_bare(plate, view, look.aspect, GL_ALWAYS);
    glDisable(GL_DEPTH_TEST);
}

void PlatePainter::draw(GpuPlate& plate, const Frame& frame, std::span<const PlacedShadow> shadows,
                        const gl::Target& scene) {
    const IVec2 size = scene.size;
    shade(plate, frame.view, frame.look);
    scene.draw_into();
    if (plate.shaded) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, plate.shaded->picture.framebuffer);
        glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y,
                          GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    } else {
        draw_bare(plate, frame.view, frame.look.aspect, GL_ALWAYS);
    }
    draw_shadows(plate, frame, shadows, GL_ALWAYS);
}

void PlatePainter::restore(const GpuPlate& plate, const Frame& frame,
                           std::span<const PlacedShadow> shadows) {
    draw_bare(plate, frame.view, frame.look.aspect, GL_LEQUAL);
    draw_shadows(plate, frame, shadows, GL_LEQUAL);
}

void PlatePainter::rehearse(const GpuPlate& plate, const Frame& frame) {
    const PlacedShadow shadow{.radius = 1, .area = {0, 0, 1, 1}};
    for (const GLenum depth_test : {GL_ALWAYS, GL_LEQUAL}) {
        draw_bare(plate, frame.view, frame.look.aspect, depth_test);
        draw_shadows(plate, frame, {&shadow, 1}, depth_test);
    }
}

gl::Program PlatePainter::make_program(const char* shadows) {
    return gl::make_program({{GL_VERTEX_SHADER, {"cover.vert"}},
                             {GL_FRAGMENT_SHADER, {"scene", "dither", "plate.frag", shadows}}});
}

void PlatePainter::draw_bare(const GpuPlate& plate, const View& view, Aspect aspect,
                             GLenum depth_test) const {
    prepare(bare_, plate, view, aspect);
    glDepthFunc(depth_test);
    cover_.draw();
}

void PlatePainter::draw_shadows(const GpuPlate& plate, const Frame& frame,
                                std::span<const PlacedShadow> shadows, GLenum depth_test) const {
    prepare(shadowed_, plate, frame.view, frame.look.aspect);
    glDepthFunc(depth_test);
    // Each pass draws one shadow's area, with those before it that reach into that.
    glEnable(GL_SCISSOR_TEST);
    for (std::size_t last = 0; last < shadows.size(); ++last) {
        const Rect& area = shadows[last].area;
        const auto overlaps = [&](const PlacedShadow& shadow) {
            const Rect& other = shadow.area;
            return other.x < area.x + area.width && area.x < other.x + other.width &&
                   other.y < area.y + area.height && area.y < other.y + other.height;
        };
        std::array<PlacedShadow, most_plate_shadows> near;
        describe_shadows(
            {near.begin(),
             std::ranges::copy_if(shadows.first(last + 1), near.begin(), overlaps).out});
        glScissor(area.x, area.y, area.width, area.height);
        cover_.draw();
    }
    glDisable(GL_SCISSOR_TEST);
}

void PlatePainter::prepare(const gl::Program& program, const GpuPlate& plate, const View& view,
                           Aspect aspect) {
    glUseProgram(program);
    const auto uniform = [&](const char* name) { return glGetUniformLocation(program, name); };
    const PlateLens lens{view};
    glUniformMatrix3fv(uniform("u_ray_start"), 1, GL_FALSE, &lens.ray_start[0].x);
    glUniformMatrix3fv(uniform("u_ray_step"), 1, GL_FALSE, &lens.ray_step[0].x);
    glUniform4fv(uniform("u_depth_to_clip"), 1, &lens.depth_to_clip.x);
    const Mat3 mapping = plate_mapping(plate.source, view, aspect);
    glUniformMatrix3fv(uniform("u_to_plate"), 1, GL_FALSE, &mapping[0].x);
    glUniform2f(uniform("u_size"), static_cast<float>(plate.source.width),
                static_cast<float>(plate.source.height));
    glUniform2f(uniform("u_allowance"), least_allowance, allowance_share);
    glUniform1i(uniform("u_has_depth"), plate.depth ? 1 : 0);
    glUniform1i(uniform("u_depth"), 1);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, plate.depth ? *plate.depth : plate.colour);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, plate.colour);

    glEnable(GL_DEPTH_TEST);  // or no depth is written
    glDepthMask(GL_TRUE);
}

void PlatePainter::describe_shadows(std::span<const PlacedShadow> shadows) const {
    const auto uniform = [&](const char* name) { return glGetUniformLocation(shadowed_, name); };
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
