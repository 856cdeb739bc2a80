#include "opengl/tube.hpp"

namespace murk {

void Tube::show(const gl::Target& picture, GLuint framebuffer, const TubePlan& plan) {
    const Rect& area = plan.area;
    const IVec2& window = plan.window;
    const IVec2 size{area.width, area.height};
    const int bottom = window.y - area.y - area.height;

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    if (size != window) {
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    const Vec3 tube{plan.scanlines, plan.mask, plan.curvature};
    const bool has_tube = plan.has_effects(), in_blocks = plan.is_blocks();
    glViewport(area.x, bottom, size.x, size.y);
    glBindTexture(GL_TEXTURE_2D, picture.colour);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
        glTexParameteri(GL_TEXTURE_2D, filter, in_blocks ? GL_NEAREST : GL_LINEAR);
    }
    if (in_blocks) return show_blocks();

    std::optional<gl::Program>& program = has_tube ? glass_ : flat_;
    if (!program) {
        program = gl::make_program(
            {{GL_VERTEX_SHADER, {"cover.vert"}}, {GL_FRAGMENT_SHADER, {"screen.frag"}}},
            has_tube ? "#define TUBE" : "");
    }
    const Vec2 picture_size{picture.size};
    glUseProgram(*program);
    glUniform2fv(glGetUniformLocation(*program, "u_picture_size"), 1, &picture_size.x);
    glUniform2fv(glGetUniformLocation(*program, "u_scale"), 1, &plan.scale.x);
    glUniform3fv(glGetUniformLocation(*program, "u_tube"), 1, &tube.x);
    cover_.draw();
}

// Mesa's software driver has a short cut for a bare copy onto a rectangle of two triangles. It is
// several times quicker than a blit or any other shader.
void Tube::show_blocks() {
    if (!blocks_) {
        blocks_ = gl::make_program(
            {{GL_VERTEX_SHADER, {"blocks.vert"}}, {GL_FRAGMENT_SHADER, {"blocks.frag"}}});
    }
    glUseProgram(*blocks_);
    glBindVertexArray(no_attributes_);
    glDrawArrays(GL_TRIANGLES, 0, 6);
}

}  // namespace murk
