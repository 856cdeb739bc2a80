#include "software/plate_painter.hpp"

namespace murk::software {
namespace {

Floats nearness_at(const PlateLens& lens, Floats metres) {
    const Vec4& to_clip = lens.depth_to_clip;
    const Floats nearness = (to_clip.y - to_clip.x + (to_clip.w - to_clip.z) * metres) /
                            (to_clip.y + to_clip.w * metres);
    return select(nearness > 0, min(nearness, floats(2)), floats(nothing_drawn));
}

/// Fills the blocks of `into` that `area` touches. With no dither it writes an original.
MURK_INNER_LOOP void sample_plate(const Plate& plate, const Mat3& mapping, const PlateLens lens,
                                  const Dither* dither, Rect area, Framebuffer& into) {
    const Planes planes{into};
    const Dither reduction = dither != nullptr ? *dither : Dither{};
    const Vec2 pixel = 2.0f / Vec2{into.size};
    const Vec3 across = mapping[0] * pixel.x;
    const Floats width = floats(static_cast<float>(plate.width)),
                 height = floats(static_cast<float>(plate.height));
    const auto strides = as<Words>(Ints{} + (plate.width << 16 | 1));
    const Rgba8* const colours = plate.pixels.data();
    const float* const depths = plate.depth.empty() ? nullptr : plate.depth.data();
    for (int y = area.y & -strip_rows; y < area.y + area.height; y += strip_rows) {
        const Floats rise = 1 - (four_steps + (static_cast<float>(y) + 0.5f)) * pixel.y;
        const Vec3 edge = mapping * Vec3{pixel.x / 2 - 1, 0, 1};
        const Floats u = edge.x + mapping[1].x * rise, v = edge.y + mapping[1].y * rise,
                     w = edge.z + mapping[1].z * rise;
        // Writes the column's depth, and returns its colours.
        const auto read_column = [&](int x, int at) {
            const Floats steps = floats(static_cast<float>(x));
            const Floats scale = 1 / (w + across.z * steps);
            const Floats column = (u + across.x * steps) * scale,
                         row = (v + across.y * steps) * scale;
            const Floats left = clamp(column, Floats{}, width - 0.5f),
                         top = clamp(row, Floats{}, height - 0.5f);
            const Ints texels =
                multiply_pairs(as<Words>(truncate(left) | truncate(top) << 16), strides);
            const auto colour = [&](int i) { return load<std::int32_t>(colours + texels[i]); };
            constexpr std::int32_t black = -(1 << 24);
            const Ints pixels =
                select((column >= 0) & (column < width) & (row >= 0) & (row < height),
                       Ints{colour(0), colour(1), colour(2), colour(3)}, Ints{} + black);
            Floats metres{}, nearness = floats(nothing_drawn);
            if (depths != nullptr) {
                metres = Floats{depths[texels[0]], depths[texels[1]], depths[texels[2]],
                                depths[texels[3]]};
                metres = min(metres, floats(furthest_plate_depth)) * scale;
                if (dither != nullptr)
                    nearness = nearness_at(lens, allowed_depth(metres, to_floats(pixels >> 24)));
            }
            const Ints in_foreground = pixels < 0;  // The top bit is that of the alpha.
            store(planes.nearness + at, dither != nullptr
                                            ? select(in_foreground, floats(infinity), nearness)
                                            : select(in_foreground, floats(-1), metres));
            return pixels;
        };
        const int first = area.x & -block_columns;
        for (int x = first, at = into.index(first, y); x < area.x + area.width;
             x += block_columns, at += block_pixels) {
            const Ints left = read_column(x, at), right = read_column(x + 1, at + strip_rows);
            const auto channel = [&](int shift) {
                return narrow(left >> shift & 255, right >> shift & 255);
            };
            const Colours colour{channel(0), channel(8), channel(16)};
            planes.write(at, dither != nullptr ? reduction.reduce(colour, at) : colour);
        }
    }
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
    const Plate& plate = *frame.plate;
    const Mat3 mapping = plate_mapping(plate, frame.view, frame.look.aspect);
    const Rect whole{0, 0, target.size.x, target.size.y};
    original_.resize(target.size);
    light_.resize(original_.columns, floats(1));
    const PlateConditions conditions{plate, frame.view, frame.look};
    if (plate.pan) {
        plate_.reset();
        sample_plate(plate, mapping, lens, &dither, whole, target);
        for (const PlacedShadow& shadow : shadows)
            sample_plate(plate, mapping, lens, nullptr, shadow.area, original_);
    } else {
        if (plate_.lock() != frame.plate || conditions != conditions_) {
            plate_ = frame.plate;
            conditions_ = conditions;
            shaded_.resize(target.size);
            sample_plate(plate, mapping, lens, &dither, whole, shaded_);
            sample_plate(plate, mapping, lens, nullptr, whole, original_);
        }
        target = shaded_;
    }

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
            // Between two shadows a panning plate has no original.
            if (!any((light_[x] != 1) | (light_[x + 1] != 1))) continue;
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
