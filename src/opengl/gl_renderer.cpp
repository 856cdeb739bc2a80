#include "opengl/gl_renderer.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "opengl/gpu_assets.hpp"
#include "opengl/plate_painter.hpp"
#include "opengl/signal.hpp"
#include "opengl/spot_painter.hpp"
#include "opengl/surface_painter.hpp"
#include "opengl/tube.hpp"

namespace murk {
namespace {

Picture read_back(const gl::Target& target, bool bottom_row_first) {
    const int width = target.size.x, height = target.size.y;
    Picture picture{width, height, std::vector<Rgba8>(static_cast<std::size_t>(width) * height)};
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, picture.pixels.data());
    for (Rgba8& pixel : picture.pixels) pixel.a = 255;
    for (int y = 0; bottom_row_first && y < height / 2; ++y) {
        const auto row = picture.pixels.begin() + y * width;
        std::swap_ranges(row, row + width, picture.pixels.end() - (y + 1) * width);
    }
    return picture;
}

void append_quad(Mesh& mesh, const Quad& quad, int margin) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    const Vec2 texture_size =
        quad.texture ? Vec2{quad.texture->width, quad.texture->height} : Vec2{1};
    const auto corner_of = [](const Rect& rect, IVec2 side) {
        return Vec2{rect.x + side.x * rect.width, rect.y + side.y * rect.height};
    };
    for (const IVec2& side : {IVec2{0, 0}, IVec2{1, 0}, IVec2{0, 1}, IVec2{1, 1}}) {
        const Vec2 place = corner_of(quad.place_with(margin), side) /
                               Vec2{interface_size + IVec2{2 * margin, 0}} * 2.0f -
                           1.0f;
        mesh.vertices.push_back(
            {{place.x, -place.y, -1}, corner_of(quad.source, side) / texture_size, quad.colour});
    }
    for (const std::uint32_t corner : {0, 1, 2, 2, 1, 3}) mesh.indices.push_back(first + corner);
}

class GlRenderer final : public Renderer {
    void begin(const Frame& frame, const PassConstants& world) override {
        const IVec2 size{world.picture_size};
        if (!scene_ || scene_->size != size) {
            scene_.emplace(size, GL_RGBA8, true);
            received_.emplace(size, GL_RGBA8, true);
        }
        // Over the fade that a game opens with, but not so as to hold up its first frame.
        if (has_shown_) rehearse(frame, world);
        assets_.drop_unwanted(frame.cameras, frame.plate);
        painter_.bind(world);
        for (const Camera& camera : frame.cameras) {
            if (!camera.plate) continue;
            GpuPlate& plate = assets_.plate(camera.plate);
            if (!plate.shaded)
                plates().shade(plate, widened({camera.eye, camera.projection}, frame.look.aspect),
                               frame.look);
            if (has_shown_ && !std::exchange(has_rehearsed_plates_, true))
                rehearse_plate(plate, frame, world);
        }
        scene_->draw_into();
    }

    void set_size(IVec2 size) override {
        glViewport(0, 0, size.x, size.y);
        glScissor(0, 0, size.x, size.y);
        (scene_ && size != scene_->size ? glEnable : glDisable)(GL_SCISSOR_TEST);
    }

    /// The texels go by way of a buffer, so that nothing waits for the GPU. The texture's own are
    /// left as they were. Their top bit is set where they are covered, which the shader converts.
    void copy_to(const std::shared_ptr<Texture>& texture, IVec2 size,
                 Coverage /*coverage*/) override {
        glBindTexture(GL_TEXTURE_2D, assets_.texture(texture).name);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, copied_);
        glBufferData(GL_PIXEL_PACK_BUFFER, GLsizeiptr{sizeof(Texel)} * size.x * size.y, nullptr,
                     GL_STREAM_COPY);
        glPixelStorei(GL_PACK_ALIGNMENT, 1);
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_SHORT_1_5_5_5_REV, nullptr);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, copied_);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.x, size.y, GL_RED_INTEGER, GL_UNSIGNED_SHORT,
                        nullptr);
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    }

    void load(const Mesh& triangles) override { triangles_.upload(triangles); }

    void clear(Rgba8 colour, const PassConstants& constants) override {
        const int dropped = constants.dropped_bits;
        const Vec3 stored = Vec3{glm::ivec3{to_vec3(colour)} >> dropped} / float(255 >> dropped);
        glClearColor(stored.r, stored.g, stored.b, 1);
        glDepthMask(GL_TRUE);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    void clear_depth() override {
        glDepthMask(GL_TRUE);
        glClear(GL_DEPTH_BUFFER_BIT);
    }

    void clear_colour() override {
        glClearColor(0, 0, 0, 0);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    void restore_plate(const Frame& frame, std::span<const PlacedShadow> shadows,
                       const PassConstants& constants) override {
        painter_.bind(constants);
        plates().restore(assets_.plate(frame.plate), frame, shadows);
    }

    void draw_plate(const Frame& frame, std::span<const PlacedShadow> shadows,
                    const PassConstants& /*constants*/) override {
        plates().draw(assets_.plate(frame.plate), frame, shadows, *scene_);
    }

    void draw_surfaces(const Pass& pass) override {
        painter_.begin(pass.constants);
        draw_all(pass);
    }

    void draw_spot(const SpotPlan& spot, const Pass& paint, const PassConstants& world) override {
        if (!scene_ || !received_) return;
        if (!spots_) spots_.emplace();
        spots_->begin_paint(*scene_);
        draw_surfaces(paint);
        painter_.bind(world);
        spots_->add_light(spot, *scene_, *received_);
        set_size(IVec2{world.picture_size});
    }

    void draw_sky(const Pass& pass, const Mat4& clip_to_offset) override {
        if (!gradient_) {
            gradient_ = gl::make_program({{GL_VERTEX_SHADER, {"cover.vert"}},
                                          {GL_FRAGMENT_SHADER, {"scene", "dither", "sky.frag"}}});
        }
        painter_.begin(pass.constants);
        glUseProgram(*gradient_);
        glUniformMatrix4fv(glGetUniformLocation(*gradient_, "u_clip_to_offset"), 1, GL_FALSE,
                           &clip_to_offset[0].x);
        glDepthRange(1, 1);
        cover_.draw();
        draw_all(pass);
        glDepthRange(0, 1);
    }

    void draw_lines(const Mesh& ends, bool tests_depth, const PassConstants& constants) override {
        if (!outlines_) {
            outlines_ =
                gl::make_program({{GL_VERTEX_SHADER, {"scene", "attributes", "outline.vert"}},
                                  {GL_FRAGMENT_SHADER, {"scene", "dither", "outline.frag"}}});
        }
        painter_.bind(constants);
        gpu_lines_.upload(ends);
        glUseProgram(*outlines_);
        if (tests_depth) glEnable(GL_DEPTH_TEST);
        glDrawArrays(GL_LINES, 0, static_cast<GLsizei>(ends.vertices.size()));
        glDisable(GL_DEPTH_TEST);
    }

    void draw_quads(std::span<const Quad> quads, int margin,
                    const PassConstants& constants) override {
        quads_.vertices.clear();
        quads_.indices.clear();
        for (const Quad& quad : quads) append_quad(quads_, quad, margin);
        gpu_quads_.upload(quads_);

        // Quads always pass the depth test, and with it on they need nothing compiled that the
        // world does not.
        painter_.begin(constants);
        for (std::uint32_t first = 0, end = 0; first < quads.size(); first = end) {
            const Quad& quad = quads[first];
            while (end < quads.size() && quads[end].texture == quad.texture &&
                   quads[end].blend == quad.blend) {
                ++end;
            }
            painter_.draw(
                VertexRoute::Far,
                {.texture = quad.texture, .scroll = texel_nudge(quad.texture), .blend = quad.blend},
                first * 6, (end - first) * 6);
        }
        painter_.end();
    }

    void transmit(const SignalPlan& signal) override {
        signal_.transmit(*scene_, *received_, signal);
    }

    void show(const TubePlan& tube) override {
        tube_.show(*received_, 0, tube);
        has_shown_ = true;
    }

    Picture read_picture() override { return read_back(*received_, false); }

    Picture read_screen(const TubePlan& tube) override {
        const gl::Target screen{tube.window, GL_RGBA8};
        tube_.show(*received_, screen.framebuffer, tube);
        return read_back(screen, true);
    }

    void draw_all(const Pass& pass) {
        triangles_.bind();
        for (const Draw& draw : pass.draws) {
            painter_.draw(draw.near ? VertexRoute::Near : VertexRoute::Far, pass.state_of(draw),
                          draw.first_index, draw.index_count);
        }
        painter_.end();
    }

    /// A driver compiles for each way of drawing when it first meets it, which would stall a frame
    /// in play. Each call meets it with one more, and draws no pixel, until none is left.
    void rehearse(const Frame& frame, const PassConstants& world) {
        static const std::array<MaterialState, 3> surfaces{
            {{},
             {.blend = Blend::Add},
             {.blend = Blend::Subtract, .depth_bias = depth_bias(Overlay::Decal)}}};
        if (rehearsed_ > 2 * surfaces.size()) return;
        if (rehearsed_ == 2 * surfaces.size()) {
            ++rehearsed_;
            scene_->draw_into();
            // A monitor or a mirror clears only a part of the target, which takes a shader.
            set_size({1, 1});
            clear({}, world);
            clear_colour();
            set_size(scene_->size);
            return draw_spot({}, {world, quads_}, world);
        }
        rehearse_surface(rehearsed_ < surfaces.size() ? VertexRoute::Far : VertexRoute::Near,
                         surfaces[rehearsed_ % surfaces.size()], frame, world);
        ++rehearsed_;
    }

    /// The same for shadows and glass on plates, all on arrival in the first room that has any.
    void rehearse_plate(const GpuPlate& plate, const Frame& frame, const PassConstants& world) {
        scene_->draw_into();
        plates().rehearse(plate, frame);
        for (const VertexRoute route : {VertexRoute::Far, VertexRoute::Near})
            rehearse_surface(route, {.blend = Blend::Multiply}, frame, world);
    }

    void rehearse_surface(VertexRoute route, const MaterialState& state, const Frame& frame,
                          const PassConstants& world) {
        scene_->draw_into();
        const Vertex ahead{.position = frame.view.eye.position + frame.view.forward()};
        triangles_.upload({{ahead}, {0, 0, 0}});
        painter_.begin(world);
        painter_.draw(route, state, 0, 3);
        painter_.end();
    }

    PlatePainter& plates() { return plates_ ? *plates_ : plates_.emplace(); }

    std::optional<gl::Target> scene_;
    std::optional<gl::Target> received_;
    GpuAssets assets_;
    SurfacePainter painter_{assets_};
    TriangleBuffer triangles_;
    gl::Buffer copied_;
    Mesh quads_;
    TriangleBuffer gpu_quads_;
    std::optional<gl::Program> gradient_;
    gl::Cover cover_;
    std::optional<PlatePainter> plates_;
    std::optional<SpotPainter> spots_;
    std::optional<gl::Program> outlines_;
    GpuMesh gpu_lines_;
    Signal signal_;
    Tube tube_;
    bool has_shown_ = false;
    std::size_t rehearsed_ = 0;
    bool has_rehearsed_plates_ = false;
};

void load_functions(FindGlFunction find) {
    const auto find_one = [](void* finder, const char* name) {
        return reinterpret_cast<GLADapiproc>((*static_cast<FindGlFunction*>(finder))(name));
    };
    if (gladLoadGLUserPtr(find_one, static_cast<void*>(&find)) < GLAD_MAKE_VERSION(4, 1)) {
        throw std::runtime_error{"the graphics driver lacks OpenGL 4.1"};
    }
}

}  // namespace

std::unique_ptr<Renderer> make_gl_renderer(FindGlFunction find) {
    load_functions(find);
    glDisable(GL_DITHER);
    glDisable(GL_MULTISAMPLE);
    glPatchParameteri(GL_PATCH_VERTICES, 3);
    return std::make_unique<GlRenderer>();
}

bool gl_driver_lacks_gpu(FindGlFunction find) {
    load_functions(find);
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    constexpr std::array emulators{"llvmpipe", "softpipe", "SwiftShader", "Software Renderer",
                                   "Basic Render Driver"};
    return std::ranges::any_of(emulators,
                               [&](const char* word) { return name.find(word) != name.npos; });
}

}  // namespace murk
