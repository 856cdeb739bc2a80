#include "software/plate_painter.hpp"

namespace murk::software {
namespace {

float depth_at(const Plate& plate, IVec2 texel) {
    const int x = std::clamp(texel.x, 0, plate.width - 1);
    const int y = std::clamp(texel.y, 0, plate.height - 1);
    return std::min(furthest_plate_depth,
                    plate.depth[static_cast<std::size_t>(y) * plate.width + x]);
}

/// Metres by which the plate gives way. Snapping moves an actor by part of a pixel, and a rug lies
/// a little above the floor that is walked on; neither may cut off feet.
float allowance(const Plate& plate, const PlateLens& lens, IVec2 texel, float depth) {
    // The gentler of the slopes on the two sides, so that an outline does not count as one.
    const auto slope_along = [&](IVec2 axis) {
        const float before = depth - depth_at(plate, texel - axis);
        const float after = depth_at(plate, texel + axis) - depth;
        return before * after > 0 ? std::min(std::abs(before), std::abs(after)) : 0;
    };
    constexpr float rug = 0.03f, least = 0.015f;
    const float slope = slope_along({1, 0}) + slope_along({0, 1});
    const float texel_metres = glm::length(lens.ray_start[1] + lens.ray_step[1] * depth) * 2 /
                               static_cast<float>(plate.height);
    return least + std::min(0.1f * depth, slope * (0.5f + rug / texel_metres));
}

float nearness_at(const PlateLens& lens, float metres) {
    const Vec4& to_clip = lens.depth_to_clip;
    const float nearness = (to_clip.y - to_clip.x + (to_clip.w - to_clip.z) * metres) /
                           (to_clip.y + to_clip.w * metres);
    return nearness > 0 ? std::min(nearness, 2.0f) : nothing_drawn;
}

/// 1 up to `full`, and smoothly down to 0 at `none`.
Floats fading(Floats value, float full, float none) {
    const Floats t = clamp((value - full) * (1 / (none - full)), 0, 1);
    return 1 - t * t * (3 - 2 * t);
}

}  // namespace

void PlatePainter::draw(const Frame& frame, std::span<const PlacedShadow> shadows,
                        const PassConstants& constants, Framebuffer& target) {
    const PlateLens lens{frame.view};
    const Dither dither{constants};
    const PlateConditions conditions{frame.view, frame.look};
    if (plate_.lock() != frame.plate || conditions != conditions_) {
        plate_ = frame.plate;
        conditions_ = conditions;
        shade(*frame.plate, lens, dither);
    }
    target = shaded_;

    const Planes planes{target}, original{original_};
    for (int y = 0; y < target.size.y; ++y) {
        int first = target.size.x, end = 0;
        for (const PlacedShadow& shadow : shadows) {
            if (!shadow.area.contains({shadow.area.x, y})) continue;
            darken_row(shadow, y, lens, !frame.plate->depth.empty());
            first = std::min(first, shadow.area.x);
            end = std::max(end, shadow.area.x + shadow.area.width);
        }
        for (int x = first / 8 * 8; x < end; x += 8) {
            const int at = target.index(x, y);
            const auto left = load<Floats>(&light_[x]), right = load<Floats>(&light_[x + 4]);
            store(&light_[x], floats(1));
            store(&light_[x + 4], floats(1));
            const auto darkened = [&](Words level) {
                return to_levels(widen<0>(level) * left, widen<1>(level) * right);
            };
            const Colours colour = original.read(at);
            planes.write(at,
                         dither.reduce({darkened(colour.r), darkened(colour.g), darkened(colour.b)},
                                       dither_phase(x, y)));
        }
    }
}

void PlatePainter::shade(const Plate& plate, const PlateLens& lens, const Dither& dither) {
    const IVec2 size = conditions_.size;
    shaded_.resize(size);
    original_.resize(size);
    light_.assign(shaded_.stride, 1);
    const auto nearest_texel = [](int pixel, int pixels, int texels) {
        return (2 * pixel + 1) * texels / (2 * pixels);
    };
    for (int y = 0; y < size.y; ++y) {
        const int row = nearest_texel(y, size.y, plate.height);
        for (int x = 0; x < size.x; ++x) {
            const IVec2 texel{nearest_texel(x, size.x, plate.width), row};
            const Rgba8 colour =
                plate.pixels[static_cast<std::size_t>(row) * plate.width + texel.x];
            const int at = shaded_.index(x, y);
            original_.red_green[at] = static_cast<std::uint16_t>(colour.r | colour.g << 8);
            original_.blue[at] = colour.b;
            float &metres = original_.nearness[at], &nearness = shaded_.nearness[at];
            if (colour.a > 127) {
                metres = -1;
                nearness = infinity;
            } else if (plate.depth.empty()) {
                metres = 0;
                nearness = nothing_drawn;
            } else {
                metres = depth_at(plate, texel);
                nearness = nearness_at(lens, metres + allowance(plate, lens, texel, metres));
            }
        }
        for (int x = 0; x < size.x; x += 8) {
            const int at = shaded_.index(x, y);
            Planes{shaded_}.write(at,
                                  dither.reduce(Planes{original_}.read(at), dither_phase(x, y)));
        }
    }
}

/// With no depth, the plate is taken to show level ground under each actor.
void PlatePainter::darken_row(const PlacedShadow& shadow, int y, const PlateLens& lens,
                              bool has_depth) {
    const Vec2 pixel = 2.0f / Vec2{original_.size};
    const Vec3 row_middle{0, 1 - (static_cast<float>(y) + 0.5f) * pixel.y, 1};
    const Vec3 start = lens.ray_start * row_middle - shadow.foot,
               stride = lens.ray_step * row_middle;
    const Vec3 &start_across = lens.ray_start[0], &stride_across = lens.ray_step[0],
               &tip = shadow.tip;
    const Vec3 to_along = tip / std::max(length_squared(tip), 1e-6f);
    for (int x = shadow.area.x / 4 * 4; x < shadow.area.x + shadow.area.width; x += 4) {
        const Floats across = (four_steps + (static_cast<float>(x) + 0.5f)) * pixel.x - 1;
        const auto from = [&](int axis) { return start[axis] + start_across[axis] * across; };
        const auto step = [&](int axis) { return stride[axis] + stride_across[axis] * across; };
        const auto metres = load<Floats>(&original_.nearness[original_.index(x, y)]);
        const Floats depth = has_depth ? metres : -from(1) / min(step(1), floats(-1e-6f));
        const Floats east = from(0) + step(0) * depth, rise = from(1) + step(1) * depth,
                     south = from(2) + step(2) * depth;
        const Floats along =
            clamp(east * to_along.x + rise * to_along.y + south * to_along.z, 0, 1);
        const Floats aside_x = east - tip.x * along, aside_z = south - tip.z * along;
        const Floats aside = sqrt(aside_x * aside_x + aside_z * aside_z) * (1 / shadow.radius);
        const Floats shade = fading(aside, 0.6f, 1.4f) * fading(abs(rise), 0.25f, 0.7f);
        const Floats left = 1 - shadow.darkness * shade * (1 - 0.6f * along);
        store(&light_[x],
              load<Floats>(&light_[x]) * select((metres >= 0) & (depth > 0), left, floats(1)));
    }
}

}  // namespace murk::software
