// WebGL has no tessellation or geometry shaders, so the web player draws only in software.
#include <stdexcept>

#include "opengl/gl_renderer.hpp"

namespace murk {

bool gl_driver_lacks_gpu(FindGlFunction /*find*/) {
    return true;
}

std::unique_ptr<Renderer> make_gl_renderer(FindGlFunction /*find*/) {
    throw std::runtime_error{"a browser has no OpenGL"};
}

}  // namespace murk
