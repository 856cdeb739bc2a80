#include "render/screen.hpp"

#include "frame/picture_area.hpp"

namespace murk {

void Screen::show(const gl::Target& picture, GLuint framebuffer, IVec2 window, Scaling scaling,
                  const LookSettings& look) {
    const Rect area = picture_area(window, picture.size.y, scaling);
    const IVec2 size{area.width, area.height};
    const int bottom = window.y - area.y - area.height;

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    if (size != window) {
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    const Vec3 tube{look.scanlines, look.mask, look.curvature};
    const bool has_tube = tube != Vec3{0};
    if (!has_tube && size % picture.size == IVec2{0}) {
        // Without a GPU this is several times cheaper than any shader.
        glBindFramebuffer(GL_READ_FRAMEBUFFER, picture.framebuffer);
        glBlitFramebuffer(0, picture.size.y, picture.size.x, 0, area.x, bottom, area.x + size.x,
                          bottom + size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        return;
    }

    std::optional<gl::Program>& program = has_tube ? tube_ : flat_;
    if (!program) {
        program = gl::make_program(
            {{GL_VERTEX_SHADER, {"cover.vert"}}, {GL_FRAGMENT_SHADER, {"screen.frag"}}},
            has_tube ? "#define TUBE" : "");
    }
    const Vec2 picture_size{picture.size};
    const Vec2 scale = Vec2{size} / picture_size;
    glViewport(area.x, bottom, size.x, size.y);
    glUseProgram(*program);
    glUniform2fv(glGetUniformLocation(*program, "u_picture_size"), 1, &picture_size.x);
    glUniform2fv(glGetUniformLocation(*program, "u_scale"), 1, &scale.x);
    glUniform3fv(glGetUniformLocation(*program, "u_tube"), 1, &tube.x);
    glBindTexture(GL_TEXTURE_2D, picture.colour);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    cover_.draw();
}

}  // namespace murk
