#include "opengl/surface_painter.hpp"

#include "core/format.hpp"

namespace murk {
namespace {

gl::Program make_surface_program(VertexRoute route) {
    const gl::Stage pixels{GL_FRAGMENT_SHADER, {"scene", "dither", "surface.frag"}};
    const std::string defines = format_text("#define UV_INSET {}", uv_inset);
    if (route == VertexRoute::Far) {
        return gl::make_program(
            {{GL_VERTEX_SHADER, {"scene", "vertex", "attributes", "far.vert"}}, pixels}, defines);
    }
    return gl::make_program(
        {{GL_VERTEX_SHADER, {"scene", "attributes", "near_point", "near.vert"}},
         {GL_TESS_CONTROL_SHADER, {"scene", "vertex", "near_point", "near.tesc"}},
         {GL_TESS_EVALUATION_SHADER, {"scene", "vertex", "near_point", "near.tese"}},
         {GL_GEOMETRY_SHADER, {"scene", "vertex", "near.geom"}},
         pixels},
        defines);
}

void set_enabled(GLenum feature, bool enabled) {
    (enabled ? glEnable : glDisable)(feature);
}

}  // namespace

SurfacePainter::Shader::Shader(VertexRoute route)
    : program(make_surface_program(route)),
      scroll(glGetUniformLocation(program, "u_scroll")),
      texture_size(glGetUniformLocation(program, "u_texture_size")),
      uv_lowest(glGetUniformLocation(program, "u_uv_lowest")),
      uv_period(glGetUniformLocation(program, "u_uv_period")),
      blend(glGetUniformLocation(program, "u_blend")),
      skipped(glGetUniformLocation(program, "u_skipped")) {}

void SurfacePainter::bind(const PassConstants& constants) {
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, block_);
    glBufferData(GL_UNIFORM_BUFFER, sizeof constants, &constants, GL_STREAM_DRAW);
}

void SurfacePainter::begin(const PassConstants& constants) {
    bind(constants);
    picture_size_ = constants.picture_size;
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glFrontFace(GL_CW);  // the picture is upside down
    prepared_.reset();
}

void SurfacePainter::draw(VertexRoute route, const MaterialState& state, std::uint32_t first_index,
                          std::uint32_t count) {
    if (prepared_ != std::pair{route, state}) prepare(route, state);
    const auto send = [&] {
        glDrawElements(route == VertexRoute::Near ? GL_PATCHES : GL_TRIANGLES,
                       static_cast<GLsizei>(count), GL_UNSIGNED_INT,
                       gl::buffer_offset(first_index * sizeof(std::uint32_t)));
    };
    if (state.blend == Blend::Subtract && assets_.texture(state.texture).has_opaque_texels) {
        // The equation that subtracts cannot also replace, so those texels are drawn apart.
        const GLint skipped = shaders_[static_cast<int>(route)]->skipped;
        glBlendEquation(GL_FUNC_ADD);
        glUniform1i(skipped, 1);
        send();
        glBlendEquation(GL_FUNC_REVERSE_SUBTRACT);
        glUniform1i(skipped, 0);
    }
    send();

    // A software driver fills pixels only after a flush. Flushing now and then lets its other
    // threads do that while this one is still working through vertices.
    constexpr std::uint32_t indices_per_flush = 3 * 4000;
    indices_unflushed_ += route == VertexRoute::Near ? 6 * count : count;
    if (indices_unflushed_ < indices_per_flush) return;
    indices_unflushed_ = 0;
    glFlush();
}

void SurfacePainter::end() {
    glViewport(0, 0, picture_size_.x, picture_size_.y);
    prepared_.reset();
    indices_unflushed_ = 0;
    glDepthMask(GL_FALSE);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

void SurfacePainter::prepare(VertexRoute route, const MaterialState& state) {
    prepared_ = {route, state};
    const bool blends = state.blend != Blend::Opaque;
    std::optional<Shader>& shader = shaders_[static_cast<int>(route)];
    if (!shader) shader.emplace(route);

    const auto lowest = [](Wrap wrap) { return wrap == Wrap::Clamp ? 0 : -1e9f; };
    const auto period = [](Wrap wrap) { return wrap == Wrap::Repeat ? 1.0f : 2.0f; };
    const GpuTexture& texture = assets_.texture(state.texture);
    glUseProgram(shader->program);
    glUniform2fv(shader->scroll, 1, &state.scroll.x);
    glUniform2fv(shader->texture_size, 1, &texture.size.x);
    glUniform2f(shader->uv_lowest, lowest(state.wrap_u), lowest(state.wrap_v));
    glUniform2f(shader->uv_period, period(state.wrap_u), period(state.wrap_v));
    glUniform1i(shader->blend, static_cast<int>(state.blend));
    glUniform1i(shader->skipped, -1);
    glBindTexture(GL_TEXTURE_2D, texture.name);

    // With a viewport five times the picture, the driver has few triangles to cut at its sides.
    // Cutting is slow without a GPU, and moves corners off their pixels.
    const IVec2 margin = picture_size_ * 2;
    glViewport(-margin.x, -margin.y, picture_size_.x + 2 * margin.x,
               picture_size_.y + 2 * margin.y);

    glDepthMask(blends ? GL_FALSE : GL_TRUE);
    set_enabled(GL_BLEND, blends);
    // Alpha says where opaque surfaces were drawn, so blending leaves it.
    const bool multiplies = state.blend == Blend::Multiply;
    glBlendFuncSeparate(multiplies ? GL_DST_COLOR : GL_ONE,
                        multiplies ? GL_ZERO : GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glBlendEquation(state.blend == Blend::Subtract ? GL_FUNC_REVERSE_SUBTRACT : GL_FUNC_ADD);
    set_enabled(GL_CULL_FACE, !state.double_sided);
    set_enabled(GL_POLYGON_OFFSET_FILL, state.depth_bias > 0);
    glPolygonOffset(-state.depth_bias, -bias_steps);
}

}  // namespace murk
