// The television's tube: from the small picture to the window.
#pragma once

#include <optional>

#include "opengl/gl.hpp"
#include "render/television.hpp"

namespace murk {

class Tube {
public:
    /// Fills `framebuffer` with `picture` and black bars.
    void show(const gl::Target& picture, GLuint framebuffer, const TubePlan& plan);

private:
    void show_blocks();

    std::optional<gl::Program> blocks_;
    std::optional<gl::Program> flat_;
    std::optional<gl::Program> glass_;
    gl::Cover cover_;
    gl::VertexArray no_attributes_;
};

}  // namespace murk
