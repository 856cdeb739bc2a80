#include "software/spot_painter.hpp"

namespace murk::software {
namespace {

/// The share of the four nearest texels that do not shade each point. `x` and `y` are in texels.
Floats unshaded_share(const float* map, Floats x, Floats y, Floats z) {
    constexpr float middle = ShadowMap::side / 2.0f - 0.5f, last = ShadowMap::side - 1.001f;
    x = clamp(x + middle, 0, last);
    y = clamp(y + middle, 0, last);
    const Ints left = truncate(x), top = truncate(y), first = top * ShadowMap::side + left;
    const auto square = [&](int i) {
        const float* texel = map + first[i];
        return as<Floats>(
            Longs{load<std::uint64_t>(texel), load<std::uint64_t>(texel + ShadowMap::side)});
    };
    const std::array texels = transpose(square(0), square(1), square(2), square(3));
    const Floats right = x - to_floats(left), lower = y - to_floats(top);
    const auto row = [&](int i) {
        return select(texels[i] * z <= 1, 1 - right, Floats{}) +
               select(texels[i + 1] * z <= 1, right, Floats{});
    };
    return row(0) * (1 - lower) + row(2) * lower;
}

/// What multiplies the paint in a column of four pixels, in 128ths.
Ints spot_amount(const SpotPlan& spot, const std::array<Floats, 4>& row_start, float column,
                 Floats nearness) {
    const Mat4& matrix = spot.picture_to_spot;
    const auto part = [&](int i) {
        return row_start[i] + matrix[0][i] * column + matrix[2][i] * nearness;
    };
    const Floats depth = 1 / part(3);
    const Floats x = part(0) * depth, y = part(1) * depth, z = part(2) * depth;
    const Floats squared = x * x + y * y + z * z, per_distance = 1 / sqrt(squared);
    const Floats cone = clamp((z * per_distance - spot.outer_cosine) * spot.per_cosine, 0, 1);
    if (!any(cone > 0)) return Ints{};

    const Floats reach = squared * (spot.per_range * spot.per_range);
    const Floats strength = spot.brightness * per_distance;
    const Floats to_texels = spot.map_scale / z;
    const Floats amount = min(min(strength, 0.75f + 0.25f * strength), floats(1.7f)) *
                          max(1 - reach * reach, Floats{}) * (cone * cone * (3 - 2 * cone)) *
                          unshaded_share(spot.shadow_map, x * to_texels, y * to_texels,
                                         z - spot.shadow_bias.x - spot.shadow_bias.y * depth);
    return truncate(clamp(amount * 128 + 0.5f, 0, 255));
}

}  // namespace

void SpotPainter::draw(const SpotPlan& spot, const Pass& paint, const PassConstants& world,
                       Framebuffer& target) {
    // With the target's depth, a triangle passes the test just where it is the one in view.
    paint_.resize(target.size);
    paint_.nearness.swap(target.nearness);
    triangles_.draw(paint);
    paint_.nearness.swap(target.nearness);
    add_light(spot, world, target);
}

MURK_INNER_LOOP void SpotPainter::add_light(const SpotPlan& plan, const PassConstants& world,
                                            Framebuffer& target) {
    const SpotPlan spot = plan;  // No store can change a copy, so it may stay in registers.
    const Planes paints{paint_}, picture{target};
    const Words kept = Dither{world}.kept();
    const Rgba8 tint = to_rgba8(spot.colour * 128.0f);
    // The picture has been dithered once, so this pattern is one that changes nothing by itself.
    std::array<Words, 2> cells{};
    for (int i = 0; world.dither != 0 && i < 16; ++i)
        cells[i / 8][i % 8] = static_cast<std::uint16_t>(dither_cell(i / 4, i % 4));

    for (int y = 0; y < target.size.y; y += strip_rows) {
        const Floats rows = four_steps + (static_cast<float>(y) + 0.5f);
        std::array<Floats, 4> start;
        unrolled<4>([&](int i) {
            start[i] = spot.picture_to_spot[3][i] + spot.picture_to_spot[1][i] * rows;
        });
        for (int x = 0; x < target.columns; x += block_columns) {
            const int at = target.index(x, y);
            const Colours paint = paints.read(at);
            if (!any((paint.r | paint.g | paint.b) != 0)) continue;
            paints.write(at, {});
            const auto column = [&](int i) {
                return spot_amount(spot, start, static_cast<float>(x + i) + 0.5f,
                                   load<Floats>(picture.nearness + at + i * strip_rows));
            };
            const Words amount = narrow(column(0), column(1));
            if (!any(amount != 0)) continue;

            const auto channel = [&](Words before, Words level, int share) {
                const Words added = level * (amount * words(share) >> 7) >> 7;
                // This is within 3% of the root of the sum of their squares.
                const Words high = max(before, added), low = min(before, added);
                const Words sum = max(high, high - (high >> 3) + (low >> 1));
                return min(sum + cells[dither_half(at)], words(255)) & kept;
            };
            const Colours before = picture.read(at);
            picture.write(at,
                          {channel(before.r, paint.r, tint.r), channel(before.g, paint.g, tint.g),
                           channel(before.b, paint.b, tint.b)});
        }
    }
}

}  // namespace murk::software
