#include "render/console.hpp"

#include <algorithm>

namespace murk {
namespace {

void clear_to_background(const LookSettings& look) {
    const Rgba8 colour = look.background.value_or(look.fog ? look.fog_colour : Rgba8{});
    const int dropped = interface_block(look).dropped_bits;
    const Vec3 stored = Vec3{glm::ivec3{to_vec3(colour)} >> dropped} / float(255 >> dropped);
    glClearColor(stored.r, stored.g, stored.b, 1);
    glDepthMask(GL_TRUE);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

/// The quads after the last one that leaves the whole picture black, or all if none does.
std::span<const Quad> unhidden_quads(std::span<const Quad> quads) {
    const auto blacks_out = [](const Quad& quad) {
        return quad.blend == Blend::Subtract && !quad.texture &&
               to_vec3(quad.colour) == Vec3{255} && quad.place == whole_interface;
    };
    return {std::find_if(quads.rbegin(), quads.rend(), blacks_out).base(), quads.end()};
}

void append_quad(Mesh& mesh, const Quad& quad) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    const Vec2 texture_size =
        quad.texture ? Vec2{quad.texture->width, quad.texture->height} : Vec2{1};
    const auto corner_of = [](const Rect& rect, IVec2 side) {
        return Vec2{rect.x + side.x * rect.width, rect.y + side.y * rect.height};
    };
    for (const IVec2& side : {IVec2{0, 0}, IVec2{1, 0}, IVec2{0, 1}, IVec2{1, 1}}) {
        const Vec2 place = corner_of(quad.place, side) / Vec2{interface_size} * 2.0f - 1.0f;
        mesh.vertices.push_back(
            {{place.x, -place.y, -1}, corner_of(quad.source, side) / texture_size, quad.colour});
    }
    for (const std::uint32_t corner : {0, 1, 2, 2, 1, 3}) mesh.indices.push_back(first + corner);
}

}  // namespace

void Console::draw_world(const Frame& frame, const gl::Target& scene) {
    assets_.drop_unwanted(frame.cameras, frame.plate);
    const SceneBlock world = world_block(frame);
    painter_.begin(world);
    prepare_plates(frame, scene.size);

    scene.draw_into();
    // A game opens in the dark, and so need not wait for the world's shaders to show its title.
    if (unhidden_quads(frame.quads).size() < frame.quads.size()) {
        draws_.clear();
        return clear_to_background({.background = Rgba8{}});
    }
    draws_.plan(frame);
    triangles_.upload(draws_.mesh);
    if (frame.plate) {
        plates().draw(assets_.plate(frame.plate), frame, scene);
    } else {
        clear_to_background(frame.look);
    }

    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    draw_all(draws_.opaque, frame);
    if (!frame.plate && frame.look.sky) {
        // Only now, so that it costs nothing where it is hidden.
        draw_sky(frame);
        painter_.begin(world);
    }
    draw_all(draws_.blended, frame);
    if (!draws_.foremost.empty()) {
        glDepthMask(GL_TRUE);
        glClear(GL_DEPTH_BUFFER_BIT);
        draw_all(draws_.foremost, frame);
    }
    glDisable(GL_DEPTH_TEST);

    if (frame.outlines.empty()) return;
    if (!outlines_) outlines_.emplace();
    outlines_->draw(frame.outlines);
}

void Console::draw_interface(const Frame& frame) {
    const std::span<const Quad> quads = unhidden_quads(frame.quads);
    if (quads.empty()) return;
    quads_.vertices.clear();
    quads_.indices.clear();
    for (const Quad& quad : quads) append_quad(quads_, quad);
    gpu_quads_.upload(quads_);

    painter_.begin(interface_block(frame.look));
    // Quads always pass it, and with it on they need nothing compiled that the world does not.
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    for (std::uint32_t first = 0, end = 0; first < quads.size(); first = end) {
        const Quad& quad = quads[first];
        while (end < quads.size() && quads[end].texture == quad.texture &&
               quads[end].blend == quad.blend) {
            ++end;
        }
        painter_.draw(VertexRoute::Far,
                      {.texture = &assets_.texture(quad.texture), .blend = quad.blend}, first * 6,
                      (end - first) * 6);
    }
    painter_.end();
    glDisable(GL_DEPTH_TEST);
}

void Console::rehearse(const Frame& frame, const gl::Target& scene) {
    using enum VertexRoute;
    static const std::array<std::pair<VertexRoute, Coating>, 6> ways{{
        {Far, {}},
        {Far, {.blend = Blend::Add}},
        {Far, {.blend = Blend::Subtract, .decal = true}},
        {Near, {}},
        {Near, {.blend = Blend::Add}},
        {Near, {.blend = Blend::Subtract, .decal = true}},
    }};
    if (rehearsed_ == ways.size()) return;
    auto [route, coating] = ways[rehearsed_++];
    coating.texture = &assets_.texture(nullptr);

    scene.draw_into();
    const Vertex ahead{.position = frame.view.eye.position + frame.view.forward()};
    triangles_.upload({{ahead}, {0, 0, 0}});
    painter_.begin(world_block(frame));
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    painter_.draw(route, coating, 0, 3);
    painter_.end();
    glDisable(GL_DEPTH_TEST);
}

void Console::prepare_plates(const Frame& frame, IVec2 size) {
    for (const Camera& camera : frame.cameras) {
        if (!camera.plate) continue;
        GpuPlate& plate = assets_.plate(camera.plate);
        if (!plate.shaded) plates().shade(plate, {camera.eye, camera.projection}, frame.look, size);
    }
}

PlatePainter& Console::plates() {
    return plates_ ? *plates_ : plates_.emplace();
}

void Console::draw_sky(const Frame& frame) {
    if (!gradient_) {
        gradient_ = gl::make_program({{GL_VERTEX_SHADER, {"cover.vert"}},
                                      {GL_FRAGMENT_SHADER, {"scene", "dither", "sky.frag"}}});
    }
    painter_.begin(sky_block(frame));
    const Mat4 clip_to_offset = glm::inverse(frame.view.offset_to_clip());
    glUseProgram(*gradient_);
    glUniformMatrix4fv(glGetUniformLocation(*gradient_, "u_clip_to_offset"), 1, GL_FALSE,
                       &clip_to_offset[0].x);
    glDepthRange(1, 1);
    cover_.draw();
    draw_all(draws_.sky, frame);
    glDepthRange(0, 1);
}

void Console::draw_all(const std::vector<Draw>& draws, const Frame& frame) {
    triangles_.bind();
    for (const Draw& draw : draws) {
        painter_.draw(draw.near ? VertexRoute::Near : VertexRoute::Far, coating_of(draw, frame),
                      draw.first_index, draw.index_count);
    }
    painter_.end();
}

Coating Console::coating_of(const Draw& draw, const Frame& frame) {
    const Material& material = *draw.material;
    const double seconds = frame.look.animate_textures ? frame.ticks / 60 : 0;
    const auto flips = static_cast<std::size_t>(seconds * material.frames_per_second);
    // Two widths is a whole number of repeats even when mirrored.
    const auto scrolled = [&](float speed) {
        return static_cast<float>(std::fmod(speed * seconds, 2.0));
    };
    return {
        &assets_.texture(material.frames.empty() ? nullptr
                                                 : material.frames[flips % material.frames.size()]),
        {scrolled(material.scroll.x), scrolled(material.scroll.y)},
        material.wrap_u,
        material.wrap_v,
        material.blend,
        material.double_sided,
        material.decal};
}

}  // namespace murk
