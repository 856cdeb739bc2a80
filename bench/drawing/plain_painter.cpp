#include "drawing/plain_painter.hpp"

namespace murk::bench {
namespace {

constexpr const char* plain_vertices = R"(#version 410 core
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec3 colour;
uniform mat4 to_clip;
out vec2 v_uv;
out vec3 v_colour;
void main() {
    v_uv = uv;
    v_colour = colour / 128.0;
    gl_Position = to_clip * vec4(position, 1.0);
})";

constexpr const char* plain_pixels = R"(#version 410 core
in vec2 v_uv;
in vec3 v_colour;
uniform sampler2D picture;
out vec4 o_colour;
void main() {
    o_colour = texture(picture, v_uv) * vec4(v_colour, 1.0);
})";

gl::Texture repeating_texture(const Texture& texture) {
    std::vector<Rgba8> pixels;
    pixels.reserve(texture.texels.size());
    for (const Texel t : texture.texels)
        pixels.push_back(to_rgba8(Vec3{t & 31, t >> 5 & 31, t >> 10 & 31} * 8.0f));
    gl::Texture made = gl::make_texture({texture.width, texture.height}, GL_RGBA8, GL_RGBA,
                                        GL_UNSIGNED_BYTE, pixels.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
    return made;
}

void set_to_clip(GLuint program, const Mat4& matrix) {
    glUniformMatrix4fv(glGetUniformLocation(program, "to_clip"), 1, GL_FALSE, &matrix[0].x);
}

}  // namespace

PlainPainter::PlainPainter(IVec2 picture_size) : picture_(picture_size, GL_RGBA8, true) {
    for (const auto& [type, source] : {std::pair{GL_VERTEX_SHADER, plain_vertices},
                                       std::pair{GL_FRAGMENT_SHADER, plain_pixels}}) {
        const GLuint shader = glCreateShader(type);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program_, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program_);

    Mesh rectangle{.indices = {0, 1, 2, 2, 1, 3}};
    for (const Vec2& uv : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}})
        rectangle.vertices.push_back({{uv * 2.0f - 1.0f, 0}, uv, {128, 128, 128}});
    rectangle_.upload(rectangle);
}

void PlainPainter::draw(const Frame& frame, const WindowSettings& window) {
    picture_.draw_into();
    glDepthMask(GL_TRUE);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glUseProgram(program_);
    if (frame.plate) draw_plate(*frame.plate);

    // Upside down, as the screen expects.
    Mat4 flip{1};
    flip[1][1] = -1;
    set_to_clip(program_, flip * frame.view.projection * glm::inverse(frame.view.eye.matrix()));
    glFrontFace(GL_CW);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LESS);
    for (const StillMesh& chunk : frame.still) {
        const auto [buffers, is_new] = chunks_.try_emplace(chunk.mesh);
        if (is_new) buffers->second.upload(*chunk.mesh);
        buffers->second.bind();
        for (const Batch& batch : chunk.mesh->batches)
            draw_batch(batch, chunk.materials[batch.material]);
    }
    draw_moving(frame.moving, actors_);
    draw_moving(frame.foremost, held_);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    tube_.show(picture_, 0, {{.width = picture_.size.x, .height = picture_.size.y}, window});
}

void PlainPainter::draw_plate(const Plate& plate) {
    const auto [texture, is_new] = textures_.try_emplace(&plate);
    if (is_new) {
        texture->second = gl::make_texture({plate.width, plate.height}, GL_RGBA8, GL_RGBA,
                                           GL_UNSIGNED_BYTE, plate.pixels.data());
    }
    glBindTexture(GL_TEXTURE_2D, texture->second);
    set_to_clip(program_, Mat4{1});
    rectangle_.bind();
    glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_INT, nullptr);
}

void PlainPainter::draw_moving(const MovingMesh& moving, GpuMesh& buffers) {
    if (moving.mesh.batches.empty()) return;
    buffers.upload(moving.mesh);
    for (const Batch& batch : moving.mesh.batches)
        draw_batch(batch, *moving.materials[batch.material]);
}

void PlainPainter::draw_batch(const Batch& batch, const Material& material) {
    (material.double_sided ? glDisable : glEnable)(GL_CULL_FACE);
    glBindTexture(GL_TEXTURE_2D, texture_of(material));
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(batch.index_count), GL_UNSIGNED_INT,
                   gl::buffer_offset(batch.first_index * sizeof(std::uint32_t)));
}

GLuint PlainPainter::texture_of(const Material& material) {
    static const Texture grey{1, 1, 0, {16 | 16 << 5 | 16 << 10}};
    const Texture& original = material.frames.empty() ? grey : *material.frames.front();
    const auto [texture, is_new] = textures_.try_emplace(&original);
    if (is_new) texture->second = repeating_texture(original);
    return texture->second;
}

}  // namespace murk::bench
