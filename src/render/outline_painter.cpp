#include "render/outline_painter.hpp"

namespace murk {

void OutlinePainter::draw(std::span<const Outline> outlines) {
    ends_.vertices.clear();
    for (const Outline& outline : outlines) {
        ends_.vertices.push_back({.position = outline.from, .colour = outline.colour});
        ends_.vertices.push_back({.position = outline.to, .colour = outline.colour});
    }
    gpu_ends_.upload(ends_);
    glUseProgram(program_);
    const auto draw_at = [&](float brightness) {
        glUniform1f(glGetUniformLocation(program_, "u_brightness"), brightness);
        glDrawArrays(GL_LINES, 0, static_cast<GLsizei>(ends_.vertices.size()));
    };
    draw_at(0.4f);
    glEnable(GL_DEPTH_TEST);
    draw_at(1);
    glDisable(GL_DEPTH_TEST);
}

}  // namespace murk
