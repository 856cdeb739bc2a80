#include "software/painters.hpp"

#include "software/pixels.hpp"

namespace murk::software {

MURK_INNER_LOOP void draw_sky_gradient(const PassConstants& constants, const Mat4& clip_to_offset,
                                       Framebuffer& target) {
    const Dither dither{constants};
    const Planes planes{target};
    const Vec2 pixel = 2.0f / constants.picture_size;
    const Vec3 across = Vec3{clip_to_offset[0]} * pixel.x;
    const Vec3 left_middle{clip_to_offset * Vec4{pixel.x / 2 - 1, 0, 0, 1}};
    const Vec3 sky{constants.sky_colour}, to_fog = Vec3{constants.fog_colour} - sky;
    for (int y = 0; y < target.size.y; y += strip_rows) {
        const Floats height = 1 - (four_steps + (static_cast<float>(y) + 0.5f)) * pixel.y;
        const auto start = [&](int axis) {
            return left_middle[axis] + clip_to_offset[1][axis] * height;
        };
        const std::array ray{start(0), start(1), start(2)};
        const auto fog_in = [&](int column) {
            const Floats x = floats(static_cast<float>(column));
            const Floats east = ray[0] + across.x * x, rise = ray[1] + across.y * x,
                         south = ray[2] + across.z * x;
            const Floats lowness =
                1 - max(rise / sqrt(east * east + rise * rise + south * south), Floats{});
            return lowness * lowness * lowness;
        };
        for (int x = 0, at = target.index(0, y), end = target.size.x; x < end;
             x += block_columns, at += block_pixels) {
            const Words mask = planes.passes(at, Floats{}, Floats{});
            if (!any(mask)) continue;
            const Floats left = fog_in(x), right = fog_in(x + 1);
            const auto channel = [&](int i) {
                return to_levels(sky[i] + to_fog[i] * left, sky[i] + to_fog[i] * right);
            };
            planes.write(at, dither.reduce({channel(0), channel(1), channel(2)}, at), mask);
        }
    }
}

}  // namespace murk::software
