#include "software/plate_painter.hpp"

#include "software/plate_sampler.hpp"

namespace murk::software {
namespace {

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
        if (i % 2 == 1 && !any(furthest < 1)) return Floats{};
    }
    return fading(furthest, ShadowVolume::full, 1);
}

}  // namespace

void PlatePainter::draw(const Frame& frame, std::span<const PlacedShadow> shadows,
                        const PassConstants& constants, Framebuffer& target) {
    const PlateLens lens{frame.view};
    const Dither dither{constants};
    const Plate& plate = *frame.plate;
    const PlateSampler sampler{plate, plate_mapping(plate, frame.view, frame.look.aspect),
                               lens.depth_to_clip};
    const Rect whole{0, 0, target.size.x, target.size.y};
    original_.resize(target.size);
    light_.resize(original_.columns, floats(1));
    const PlateConditions conditions{plate, frame.view, frame.look};
    if (plate.pan) {
        plate_.reset();
        sampler.shade(whole, dither, target);
    } else {
        if (const Rect stale = stale_area(frame.plate, conditions); stale.height > 0) {
            plate_ = frame.plate;
            conditions_ = conditions;
            shaded_.resize(target.size);
            sampler.shade(stale, dither, shaded_);
            sampler.copy(stale, original_);
        }
        target = shaded_;
    }

    const Planes planes{target}, original{original_};
    for (int y = 0; y < target.size.y; y += strip_rows) {
        int first = target.size.x, end = 0;
        for (const PlacedShadow& shadow : shadows) {
            if (y + strip_rows <= shadow.area.y || y >= shadow.area.y + shadow.area.height)
                continue;
            // A panning plate's original is read only where it is needed, and once.
            const int left = shadow.area.x, right = left + shadow.area.width;
            const auto sample = [&](int from, int to) {
                if (plate.pan && from < to) sampler.copy({from, y, to - from, 1}, original_);
            };
            sample(left, first < end ? first : right);
            if (first < end) sample(end, right);
            darken_strip(shadow, y, lens, !plate.depth.empty());
            first = std::min(first, left);
            end = std::max(end, right);
        }
        for (int x = first & -block_columns; x < end; x += block_columns) {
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

Rect PlatePainter::stale_area(const Ref<Plate>& plate, const PlateConditions& conditions) const {
    const IVec2 size = conditions.size;
    const bool is_same = plate_.lock() == plate;
    if (is_same && conditions == conditions_) return {};
    PlateConditions patched = conditions_;
    ++patched.revision;
    if (!is_same || conditions != patched) return {0, 0, size.x, size.y};
    const IVec2 rows = plate->changed_rows * size.y / plate->height;
    return {0, rows.x, size.x, std::min(rows.y + 1, size.y) - rows.x};
}

/// With no depth, the plate is taken to show level ground under each actor.
MURK_INNER_LOOP void PlatePainter::darken_strip(const PlacedShadow& shadow, int y,
                                                const PlateLens& lens, bool has_depth) {
    const Vec2 pixel = 2.0f / Vec2{original_.size};
    const Floats height = 1 - (four_steps + (static_cast<float>(y) + 0.5f)) * pixel.y;
    const Vec3& tip = shadow.tip;
    const Vec3 to_along = tip / std::max(length_squared(tip), 1e-6f);
    for (int x = shadow.area.x; x < shadow.area.x + shadow.area.width; ++x) {
        const auto metres = load<Floats>(&original_.nearness[original_.index(x, y)]);
        if (has_depth && !any((metres >= shadow.depths.x) & (metres <= shadow.depths.y))) continue;
        const Vec3 middle{(static_cast<float>(x) + 0.5f) * pixel.x - 1, 0, 1};
        const Vec3 start = lens.ray_start * middle - shadow.foot, stride = lens.ray_step * middle;
        const auto from = [&](int axis) { return start[axis] + lens.ray_start[1][axis] * height; };
        const auto step = [&](int axis) { return stride[axis] + lens.ray_step[1][axis] * height; };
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
