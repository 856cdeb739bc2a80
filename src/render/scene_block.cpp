#include "render/scene_block.hpp"

#include "frame/triangle_sieve.hpp"

namespace murk {
namespace {

/// Over this last part of the fog's depth, surfaces dissolve into whatever is behind them, so that
/// nothing pops out of the sky at the draw distance.
constexpr float dissolving_fraction = 0.12f;

}  // namespace

SceneBlock interface_block(const LookSettings& look) {
    return {.picture_size = {look.width, look.height}, .dropped_bits = 8 - look.colour_depth / 3};
}

SceneBlock sky_block(const Frame& frame) {
    const LookSettings& look = frame.look;
    SceneBlock block = interface_block(look);
    block.offset_to_clip = frame.view.offset_to_clip();
    block.fog_colour = {to_vec3(look.fog_colour), 0};
    block.sky_colour = {to_vec3(look.sky_colour), 0};
    block.warp = warp_for(frame.view, look);
    block.dither = look.dither && block.dropped_bits > 0;
    block.snap = look.snap;
    block.affine = look.affine;
    return block;
}

SceneBlock world_block(const Frame& frame) {
    const LookSettings& look = frame.look;
    const Vec3 eye = frame.view.eye.position;
    SceneBlock block = sky_block(frame);
    block.eye = {eye, 1};

    if (look.fog) {
        // The console's depth cue is a straight line in 1 / depth. It must be thick before
        // surfaces begin to dissolve, so it starts no later than that.
        const float dissolving_depth = look.fog_far * (1 - dissolving_fraction);
        const float start = std::min(look.fog_near, dissolving_depth);
        const float slope = 1 / (1 / look.fog_far - 1 / start);
        block.fog_line = {slope, -slope / start};
        block.dissolving_fog = slope / dissolving_depth - slope / start;
    }
    if (look.moving_lights) {
        const std::size_t count = std::min(frame.lights.size(), most_moving_lights);
        for (std::size_t i = 0; i < count; ++i) {
            block.light_places[i] = {frame.lights[i].position - eye, 1 / frame.lights[i].range};
            block.light_colours[i] = {frame.lights[i].colour, 0};
        }
        block.light_count = static_cast<std::int32_t>(count);
    }
    return block;
}

}  // namespace murk
