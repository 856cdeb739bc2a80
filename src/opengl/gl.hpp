// Owners for OpenGL objects. Private to the renderer.
#pragma once

#include <glad/gl.h>

#include <bit>
#include <initializer_list>
#include <string_view>
#include <utility>

#include "core/math.hpp"

namespace murk::gl {

/// `create` and `destroy` are a pair of functions such as glGenBuffers and glDeleteBuffers.
template <auto& create, auto& destroy>
class Object {
public:
    Object() { create(1, &name_); }
    ~Object() {
        if (name_ != 0) destroy(1, &name_);
    }
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }

    operator GLuint() const { return name_; }

private:
    GLuint name_ = 0;
};

inline void create_program(GLsizei /*count*/, GLuint* name) {
    *name = glCreateProgram();
}

inline void delete_program(GLsizei /*count*/, const GLuint* name) {
    glDeleteProgram(*name);
}

using Buffer = Object<glGenBuffers, glDeleteBuffers>;
using Texture = Object<glGenTextures, glDeleteTextures>;
using VertexArray = Object<glGenVertexArrays, glDeleteVertexArrays>;
using Framebuffer = Object<glGenFramebuffers, glDeleteFramebuffers>;
using Program = Object<create_program, delete_program>;

/// GL takes offsets into its buffers as pointers.
inline const void* buffer_offset(std::size_t bytes) {
    return std::bit_cast<const void*>(bytes);
}

/// Unfiltered and clamped, with no mipmaps. It is left bound.
Texture make_texture(IVec2 size, GLenum stored, GLenum format, GLenum type, const void* pixels);

/// Something to draw into and then read as a texture.
struct Target {
    IVec2 size;
    Texture colour;
    Texture depth;
    Framebuffer framebuffer;

    Target(IVec2 pixels, GLenum format, bool with_depth = false);
    void draw_into() const;
};

/// The files of shaders/, without `.glsl`, that are joined to make one stage.
struct Stage {
    GLenum type;
    std::initializer_list<std::string_view> files;
};

/// Its `Scene` block, if it has one, reads binding 0.
Program make_program(std::initializer_list<Stage> stages, std::string_view defines = {});

/// Covers the viewport with the current program, whose vertex stage is `cover.vert`.
class Cover {
public:
    void draw() const {
        glBindVertexArray(no_attributes_);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

private:
    VertexArray no_attributes_;
};

}  // namespace murk::gl
