// The uniforms that a whole pass shares, as shaders/scene.glsl lays them out.
#pragma once

#include "frame/frame.hpp"

namespace murk {

struct SceneBlock {
    Mat4 offset_to_clip{1};
    Vec4 eye;
    Vec4 fog_colour;
    Vec4 sky_colour;
    std::array<Vec4, most_moving_lights> light_places;
    std::array<Vec4, most_moving_lights> light_colours;
    Vec2 picture_size;
    Vec2 fog_line;
    float dissolving_fog = 1;
    float warp = 0;
    std::int32_t light_count = 0;
    std::int32_t dither = 0;
    std::int32_t snap = 0;
    std::int32_t affine = 0;
    std::int32_t dropped_bits = 0;
    std::int32_t padding = 0;
};

/// Each has what the one before has: size and colour depth; then view and dither; then place, fog
/// and light.
SceneBlock interface_block(const LookSettings& look);
SceneBlock sky_block(const Frame& frame);
SceneBlock world_block(const Frame& frame);

}  // namespace murk
