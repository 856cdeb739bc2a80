#include "software/sky.hpp"

#include "software/pixels.hpp"

namespace murk::software {

void draw_sky_gradient(const PassConstants& constants, const Mat4& clip_to_offset,
                       Framebuffer& target) {
    const Dither dither{constants};
    const Planes planes{target};
    const Vec2 pixel = 2.0f / constants.picture_size;
    const Vec3 across = Vec3{clip_to_offset[0]} * pixel.x;
    const Vec3 sky{constants.sky_colour}, to_fog = Vec3{constants.fog_colour} - sky;
    for (int y = 0; y < target.size.y; ++y) {
        const Vec3 start{clip_to_offset *
                         Vec4{pixel.x / 2 - 1, 1 - (static_cast<float>(y) + 0.5f) * pixel.y, 0, 1}};
        const auto fog_from = [&](int first) {
            const Floats x = four_steps + static_cast<float>(first);
            const Floats east = start.x + across.x * x, rise = start.y + across.y * x,
                         south = start.z + across.z * x;
            const Floats lowness =
                1 - max(rise / sqrt(east * east + rise * rise + south * south), Floats{});
            return lowness * lowness * lowness;
        };
        for (int x = 0; x < target.size.x; x += 8) {
            const int at = target.index(x, y);
            const Words mask = planes.passes(at, Floats{}, Floats{});
            if (!any(mask)) continue;
            const Floats first = fog_from(x), second = fog_from(x + 4);
            const auto channel = [&](int i) {
                return to_levels(sky[i] + to_fog[i] * first, sky[i] + to_fog[i] * second);
            };
            planes.write(
                at, dither.reduce({channel(0), channel(1), channel(2)}, dither_phase(x, y)), mask);
        }
    }
}

}  // namespace murk::software
