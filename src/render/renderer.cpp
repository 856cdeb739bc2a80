#include "render/renderer.hpp"

#include <algorithm>

namespace murk {
namespace {

/// The quads after the last one that leaves the whole picture black, or all if none does.
std::span<const Quad> unhidden_quads(std::span<const Quad> quads) {
    const auto blacks_out = [](const Quad& quad) {
        return quad.blend == Blend::Subtract && !quad.texture &&
               to_vec3(quad.colour) == Vec3{255} && quad.place == whole_interface;
    };
    return {std::find_if(quads.rbegin(), quads.rend(), blacks_out).base(), quads.end()};
}

}  // namespace

void Renderer::draw(const Frame& frame, const WindowSettings& window) {
    draw_picture(frame, frame.look);
    show({frame.look, window});
}

Picture Renderer::capture(const Frame& frame, Stage stage, const WindowSettings& window) {
    LookSettings look = frame.look;
    if (stage == Stage::Scene) {
        look.composite = Composite::Off;
        look.clean_text = false;
        look.brightness = 1;
        look.vhs = 0;
    }
    draw_picture(frame, look);
    return stage == Stage::Screen ? read_screen({look, window}) : read_picture();
}

DrawCounts Renderer::last_counts() const {
    return {draws_.triangle_count(), draws_.draw_count()};
}

void Renderer::draw_picture(const Frame& frame, const LookSettings& look) {
    const PassConstants world = world_constants(frame);
    const std::span<const Quad> quads = unhidden_quads(frame.quads);
    begin(frame, world);
    if (quads.size() < frame.quads.size()) {
        // A game opens in the dark, and so need not wait for the world to show its title.
        draws_.clear();
        clear({}, world);
    } else {
        draw_world(frame, world);
        draw_outlines(frame, world);
    }

    signal_.plan(look, frame.ticks);
    if (look.clean_text) transmit(signal_);
    if (!quads.empty()) draw_quads(quads, interface_margin(look.aspect), interface_constants(look));
    if (!look.clean_text) transmit(signal_);
}

void Renderer::draw_world(const Frame& frame, const PassConstants& world) {
    const LookSettings& look = frame.look;
    draws_.plan(frame);
    spots_.find_triangles(frame, draws_);
    load(draws_.mesh);
    if (frame.plate) {
        place_shadows(frame, shadows_);
        draw_plate(frame, shadows_, world);
    } else {
        clear(look.background.value_or(look.fog ? look.fog_colour : Rgba8{}), world);
    }

    const double seconds = look.animate_textures ? frame.ticks / 60 : 0;
    draw_surfaces({world, draws_.mesh, draws_.opaque, seconds});
    for (std::size_t i = 0; i < most_spot_lights; ++i) {
        if (const SpotPlan* spot = spots_.plan(frame, world, i))
            draw_spot(*spot, {spot->paint, draws_.mesh, spot->draws, seconds}, world);
    }
    // The sky comes after the opaque surfaces, so that it costs nothing where it is hidden.
    if (!frame.plate && look.sky) {
        draw_sky({sky_constants(frame), draws_.mesh, draws_.sky, seconds},
                 glm::inverse(world.offset_to_clip));
    }
    draw_surfaces({world, draws_.mesh, draws_.blended, seconds});
    if (draws_.foremost.empty()) return;
    clear_depth();
    draw_surfaces({world, draws_.mesh, draws_.foremost, seconds});
}

void Renderer::draw_outlines(const Frame& frame, const PassConstants& world) {
    if (frame.outlines.empty()) return;
    // Drawn a little nearer, an edge is not hidden by its own faces.
    const bool has_perspective = world.offset_to_clip[3].w == 0;
    const float pull = has_perspective ? 0.96f : 1;
    // All are drawn dim, and then bright where nothing hides them.
    for (const bool tests_depth : {false, true}) {
        line_ends_.vertices.clear();
        for (const Outline& outline : frame.outlines) {
            const Rgba8 colour = to_rgba8(to_vec3(outline.colour) * (tests_depth ? 1 : 0.4f));
            for (const Vec3& end : {outline.from, outline.to}) {
                line_ends_.vertices.push_back(
                    {.position = (end - frame.view.eye.position) * pull, .colour = colour});
            }
        }
        draw_lines(line_ends_, tests_depth, world);
    }
}

}  // namespace murk
