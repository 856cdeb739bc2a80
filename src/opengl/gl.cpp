#include "opengl/gl.hpp"

#include <stdexcept>
#include <string>

#include "core/embedded.hpp"
#include "core/format.hpp"

namespace murk::gl {
namespace {

std::string shader_source(std::string_view name) {
    for (const EmbeddedFile& file : shader_files()) {
        if (file.name == format_text("{}.glsl", name)) return format_text("#line 1\n{}", file.text);
    }
    throw std::logic_error{format_text("no shader is called {}", name)};
}

void attach_stage(GLuint program, const Stage& stage, std::string_view defines) {
    std::string source = format_text("#version 410 core\n{}\n", defines);
    for (const std::string_view file : stage.files) source += shader_source(file);

    const GLuint shader = glCreateShader(stage.type);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);  // it lasts as long as the program

    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled != 0) return;
    char log[2048] = "";
    glGetShaderInfoLog(shader, sizeof log, nullptr, log);
    throw std::runtime_error{format_text("the graphics driver refused the shader {}: {}",
                                         *std::rbegin(stage.files), log)};
}

}  // namespace

Texture make_texture(IVec2 size, GLenum stored, GLenum format, GLenum type, const void* pixels) {
    Texture texture;
    glBindTexture(GL_TEXTURE_2D, texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(stored), size.x, size.y, 0, format, type,
                 pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

Target::Target(IVec2 pixels, GLenum format, bool with_depth)
    : size(pixels),
      // Eight-bit targets are laid out as a window is, so that a software driver can copy rows.
      colour(format == GL_RGBA8 ? make_texture(size, GL_RGBA, GL_BGRA, GL_UNSIGNED_BYTE, nullptr)
                                : make_texture(size, format, GL_RGBA, GL_FLOAT, nullptr)) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour, 0);
    if (with_depth) {
        depth =
            make_texture(size, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, nullptr);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth, 0);
    }
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw std::runtime_error{
            format_text("the graphics driver cannot draw a {}x{} picture", size.x, size.y)};
    }
}

void Target::draw_into() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, size.x, size.y);
}

Program make_program(std::initializer_list<Stage> stages, std::string_view defines) {
    Program program;
    for (const Stage& stage : stages) attach_stage(program, stage, defines);
    glLinkProgram(program);

    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == 0) {
        char log[2048] = "";
        glGetProgramInfoLog(program, sizeof log, nullptr, log);
        throw std::runtime_error{format_text("the graphics driver refused a shader: {}", log)};
    }
    const GLuint scene = glGetUniformBlockIndex(program, "Scene");
    if (scene != GL_INVALID_INDEX) glUniformBlockBinding(program, scene, 0);
    return program;
}

}  // namespace murk::gl
