#include "software/plate_painter.hpp"

namespace murk::software {
namespace {

/// Where in a plate each of a strip's rows begins.
using PlateRows = std::array<std::size_t, strip_rows>;

Floats depths_at(const Plate& plate, const PlateRows& rows, int column) {
    const float* top = &plate.depth[std::clamp(column, 0, plate.width - 1)];
    return min(Floats{top[rows[0]], top[rows[1]], top[rows[2]], top[rows[3]]},
               floats(furthest_plate_depth));
}

/// The gentler of the slopes on the two sides, so that an outline does not count as one.
Floats gentler_slope(Floats one_side, Floats depth, Floats other_side) {
    const Floats before = depth - one_side, after = other_side - depth;
    return select(before * after > 0, min(abs(before), abs(after)), Floats{});
}

/// Metres by which the plate gives way. Snapping moves an actor by part of a pixel, and a rug lies
/// a little above the floor that is walked on; neither may cut off feet.
Floats allowance(const Plate& plate, const PlateLens& lens, Floats depth, Floats slope) {
    constexpr float rug = 0.03f, least = 0.015f;
    const auto squared = [&](int axis) {
        const Floats part = lens.ray_start[1][axis] + lens.ray_step[1][axis] * depth;
        return part * part;
    };
    const Floats texel_metres =
        sqrt(squared(0) + squared(1) + squared(2)) * 2 / static_cast<float>(plate.height);
    return least + min(slope * (0.5f + rug / texel_metres), 0.1f * depth);
}

Floats nearness_at(const PlateLens& lens, Floats metres) {
    const Vec4& to_clip = lens.depth_to_clip;
    const Floats nearness = (to_clip.y - to_clip.x + (to_clip.w - to_clip.z) * metres) /
                            (to_clip.y + to_clip.w * metres);
    return select(nearness > 0, min(nearness, floats(2)), floats(nothing_drawn));
}

/// 1 up to `full`, and smoothly down to 0 at `none`.
Floats fading(Floats value, float full, float none) {
    const Floats t = clamp((value - full) * (1 / (none - full)), 0, 1);
    return 1 - t * t * (3 - 2 * t);
}

Floats share_inside(const ShadowVolume& volume, Floats east, Floats rise, Floats south) {
    Floats furthest{};
    for (std::size_t i = 0; i < volume.limits.size(); ++i) {
        const Vec4& limit = volume.limits[i];
        const Floats value = east * limit.x + rise * limit.y + south * limit.z + limit.w;
        furthest = max(furthest, i < ShadowVolume::slab_count ? abs(value) : value);
    }
    return fading(furthest, ShadowVolume::full, 1);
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
    for (int y = 0; y < target.size.y; y += strip_rows) {
        int first = target.size.x, end = 0;
        for (const PlacedShadow& shadow : shadows) {
            if (y + strip_rows <= shadow.area.y || y >= shadow.area.y + shadow.area.height)
                continue;
            darken_strip(shadow, y, lens, !frame.plate->depth.empty());
            first = std::min(first, shadow.area.x);
            end = std::max(end, shadow.area.x + shadow.area.width);
        }
        for (int x = first & -block_columns; x < end; x += block_columns) {
            const int at = target.index(x, y);
            const Floats left = std::exchange(light_[x], floats(1)),
                         right = std::exchange(light_[x + 1], floats(1));
            const auto darkened = [&](Words level) {
                return to_levels(widen<0>(level) * left, widen<1>(level) * right);
            };
            const Colours colour = original.read(at);
            planes.write(at, dither.reduce(
                                 {darkened(colour.r), darkened(colour.g), darkened(colour.b)}, at));
        }
    }
}

MURK_INNER_LOOP void PlatePainter::shade(const Plate& plate, const PlateLens& lens,
                                         const Dither& dither) {
    const IVec2 size = conditions_.size;
    shaded_.resize(size);
    original_.resize(size);
    light_.assign(shaded_.columns, floats(1));
    const auto nearest_texel = [](int pixel, int pixels, int texels) {
        return std::min((2 * pixel + 1) * texels / (2 * pixels), texels - 1);
    };
    const Planes shaded{shaded_}, original{original_};
    for (int y = 0; y < size.y; y += strip_rows) {
        const auto rows_moved_by = [&](int texels) {
            PlateRows starts;
            for (int i = 0; i < strip_rows; ++i) {
                const int row = nearest_texel(y + i, size.y, plate.height) + texels;
                starts[i] =
                    static_cast<std::size_t>(std::clamp(row, 0, plate.height - 1)) * plate.width;
            }
            return starts;
        };
        const PlateRows above = rows_moved_by(-1), rows = rows_moved_by(0),
                        below = rows_moved_by(1);
        // Writes the column's depth, and returns its colours.
        const auto read_column = [&](int x) {
            const int at = shaded_.index(x, y);
            const std::int64_t across = 2 * size.x * plate.columns;
            const std::int64_t along =
                (2 * x + 1) * conditions_.columns - size.x * (conditions_.columns - plate.columns);
            if (along < 0 || along >= across) {
                store(original.nearness + at, floats(-1));
                store(shaded.nearness + at, floats(infinity));
                return Ints{};
            }
            const auto column = static_cast<int>(along * plate.width / across);
            const auto pixel = [&](int i) {
                return load<std::int32_t>(&plate.pixels[rows[i] + column]);
            };
            const Ints pixels{pixel(0), pixel(1), pixel(2), pixel(3)};
            Floats metres{}, nearness = floats(nothing_drawn);
            if (!plate.depth.empty()) {
                metres = depths_at(plate, rows, column);
                const Floats slope = gentler_slope(depths_at(plate, rows, column - 1), metres,
                                                   depths_at(plate, rows, column + 1)) +
                                     gentler_slope(depths_at(plate, above, column), metres,
                                                   depths_at(plate, below, column));
                nearness = nearness_at(lens, metres + allowance(plate, lens, metres, slope));
            }
            const Ints in_foreground = pixels < 0;  // The top bit is that of the alpha.
            store(original.nearness + at, select(in_foreground, floats(-1), metres));
            store(shaded.nearness + at, select(in_foreground, floats(infinity), nearness));
            return pixels;
        };
        for (int x = 0; x < size.x; x += block_columns) {
            const Ints left = read_column(x), right = read_column(x + 1);
            const auto channel = [&](int shift) {
                return narrow(left >> shift & 255, right >> shift & 255);
            };
            const Colours colour{channel(0), channel(8), channel(16)};
            const int at = shaded_.index(x, y);
            original.write(at, colour);
            shaded.write(at, dither.reduce(colour, at));
        }
    }
}

/// With no depth, the plate is taken to show level ground under each actor.
MURK_INNER_LOOP void PlatePainter::darken_strip(const PlacedShadow& shadow, int y,
                                                const PlateLens& lens, bool has_depth) {
    const Vec2 pixel = 2.0f / Vec2{original_.size};
    const Floats height = 1 - (four_steps + (static_cast<float>(y) + 0.5f)) * pixel.y;
    const Vec3& tip = shadow.tip;
    const Vec3 to_along = tip / std::max(length_squared(tip), 1e-6f);
    for (int x = shadow.area.x; x < shadow.area.x + shadow.area.width; ++x) {
        const Vec3 middle{(static_cast<float>(x) + 0.5f) * pixel.x - 1, 0, 1};
        const Vec3 start = lens.ray_start * middle - shadow.foot, stride = lens.ray_step * middle;
        const auto from = [&](int axis) { return start[axis] + lens.ray_start[1][axis] * height; };
        const auto step = [&](int axis) { return stride[axis] + lens.ray_step[1][axis] * height; };
        const auto metres = load<Floats>(&original_.nearness[original_.index(x, y)]);
        const Floats depth = has_depth ? metres : -from(1) / min(step(1), floats(-1e-6f));
        const Floats east = from(0) + step(0) * depth, rise = from(1) + step(1) * depth,
                     south = from(2) + step(2) * depth;
        const Floats along =
            clamp(east * to_along.x + rise * to_along.y + south * to_along.z, 0, 1);
        Floats shade;
        if (shadow.volume != nullptr) {
            shade = share_inside(*shadow.volume, east, rise, south);
        } else {
            const Floats aside_x = east - tip.x * along, aside_z = south - tip.z * along;
            const Floats aside = sqrt(aside_x * aside_x + aside_z * aside_z) * (1 / shadow.radius);
            shade = fading(aside, 0.6f, 1.4f) * fading(abs(rise), 0.25f, 0.7f);
        }
        const Floats left = 1 - shadow.darkness * shade * (1 - 0.6f * along);
        light_[x] *= select((metres >= 0) & (depth > 0), left, floats(1));
    }
}

}  // namespace murk::software
