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
    glDrawArrays(GL_LINES, 0, static_cast<GLsizei>(ends_.vertices.size()));
}

}  // namespace murk
