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
    moments_.fill({});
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
        draws_.plan(frame);
        draw_inner_views(frame);
        draw_world(frame, world, draws_);
        draw_outlines(frame, world);
    }

    signal_.plan(look, frame.ticks);
    if (look.clean_text) transmit(signal_);
    if (!quads.empty()) draw_quads(quads, interface_margin(look.aspect), interface_constants(look));
    if (!look.clean_text) transmit(signal_);
}

void Renderer::draw_inner_views(const Frame& frame) {
    const std::span<const Frame> views = frame.views();
    if (views.empty()) return;
    // Monitors go first, since a mirror may show them.
    for (const bool mirrors : {false, true}) {
        for (std::size_t i = 0; i < views.size(); ++i) {
            const bool is_wanted = draws_.shows(i) || (!mirrors && !draws_.mirrors.empty());
            if (is_wanted && views[i].mirror.has_value() == mirrors) draw_inner_view(frame, i);
        }
    }
    set_size({frame.look.width, frame.look.height});
}

void Renderer::draw_inner_view(const Frame& frame, std::size_t number) {
    const Frame& inner = frame.views()[number];
    // A mirror's picture changes size all the time, so it has a texture as large as it can get.
    const LookSettings& room = inner.mirror ? frame.look : inner.look;
    std::shared_ptr<Texture>& texture = views_[number];
    MonitorMoment& held = moments_[number];
    if (!texture || texture->width != room.width || texture->height != room.height) {
        texture = std::make_shared<Texture>(Texture{room.width, room.height});
        texture->texels.assign(static_cast<std::size_t>(room.width) * room.height, texel_blend_bit);
        held = {};
    }
    const MonitorMoment moment = frame.moment_of(number);
    if (frame.is_held(number) || (!inner.mirror && held == moment)) return;
    held = moment;

    const IVec2 size{inner.look.width, inner.look.height};
    set_size(size);
    inner_draws_.plan(inner, inner.mirror ? frame.views() : std::span<const Frame>{});
    draw_world(inner, world_constants(inner), inner_draws_);
    Coverage coverage = Coverage::Whole;
    for (const Draw& draw : draws_.mirrors) {
        if (inner.mirror && draw.view == static_cast<int>(number))
            coverage = coverage_of(*inner.mirror, draw.material->blend);
    }
    coverages_[number] = coverage;
    copy_to(texture, size, coverage);
}

void Renderer::draw_world(const Frame& frame, const PassConstants& world, DrawList& list) {
    const LookSettings& look = frame.look;
    spots_.find_triangles(frame, list);
    load(list.mesh);
    if (frame.plate) {
        place_shadows(frame, shadows_);
        draw_plate(frame, shadows_, world);
        if (!list.panes.empty()) remember_plate();
    } else {
        clear(look.background.value_or(look.fog ? look.fog_colour : Rgba8{}), world);
    }

    const double seconds = look.animate_textures ? frame.ticks / 60 : 0;
    const bool joins_plate = frame.mirror && frame.mirror->in_plate;
    if (joins_plate) {
        draw_surfaces({pane_constants(frame), list.mesh, list.hiding, seconds});
        clear_colour();
    }
    const Pass opaque{world, list.mesh, list.opaque, seconds, views_};
    bool is_drawn = false;
    for (std::size_t i = 0; i < most_spot_lights; ++i) {
        const SpotPlan* spot = spots_.plan(frame, world, i);
        if (spot == nullptr) continue;
        const Pass paint{spot->paint, list.mesh, spot->draws, seconds};
        if (std::exchange(is_drawn, true)) {
            draw_spot(*spot, paint, world);
        } else {
            draw_lit(opaque, *spot, paint);
        }
    }
    if (!is_drawn) draw_surfaces(opaque);
    // The sky comes after the opaque surfaces, so that it costs nothing where it is hidden.
    if (!frame.plate && !joins_plate && look.sky) {
        draw_sky({sky_constants(frame), list.mesh, list.sky, seconds},
                 glm::inverse(world.offset_to_clip));
    }
    if (frame.plate && !list.panes.empty()) {
        // The plate has its glass already, so only what was drawn over it may keep the tint.
        draw_surfaces({pane_constants(frame), list.mesh, list.panes});
        restore_plate(frame, shadows_, world);
    }
    for (const Draw& draw : list.mirrors) {
        if (const std::optional<Mirror>& mirror = frame.views()[draw.view].mirror)
            draw_surfaces({mirror_constants(frame, mirror->area, coverages_[draw.view]),
                           list.mesh,
                           {&draw, 1},
                           0,
                           views_});
    }
    draw_surfaces({world, list.mesh, list.blended, seconds, views_});
    if (list.foremost.empty()) return;
    clear_depth();
    draw_surfaces({world, list.mesh, list.foremost, seconds});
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
