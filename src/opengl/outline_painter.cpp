#include "opengl/outline_painter.hpp"

namespace murk {

void OutlinePainter::draw(const Mesh& ends, bool tests_depth) {
    ends_.upload(ends);
    glUseProgram(program_);
    if (tests_depth) glEnable(GL_DEPTH_TEST);
    glDrawArrays(GL_LINES, 0, static_cast<GLsizei>(ends.vertices.size()));
    glDisable(GL_DEPTH_TEST);
}

}  // namespace murk
