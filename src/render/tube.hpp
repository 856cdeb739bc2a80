// The television's tube: from the small picture to the window.
#pragma once

#include <optional>

#include "asset/settings.hpp"
#include "render/gl.hpp"

namespace murk {

class Tube {
public:
    /// Fills `framebuffer`, which is `window` pixels in size, with `picture` and black bars.
    void show(const gl::Target& picture, GLuint framebuffer, IVec2 window, Scaling scaling,
              const LookSettings& look);

private:
    void show_blocks();

    std::optional<gl::Program> blocks_;
    std::optional<gl::Program> flat_;
    std::optional<gl::Program> glass_;
    gl::Cover cover_;
    gl::VertexArray no_attributes_;
};

}  // namespace murk
