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
    // Most pixels are outside the cone, and that can be told with no division.
    const Floats wx = part(0), wy = part(1), wz = part(2), w_squared = wx * wx + wy * wy + wz * wz;
    const Ints inside =
        (wz * abs(wz) > w_squared * (spot.outer_cosine * spot.outer_cosine)) & (nearness >= 0);
    if (!any(inside)) return Ints{};

    const Floats w = part(3), depth = 1 / w, per_length = 1 / sqrt(w_squared);
    const Floats cone = clamp((wz * per_length - spot.outer_cosine) * spot.per_cosine, 0, 1);
    const Floats reach = w_squared * depth * depth * (spot.per_range * spot.per_range);
    const Floats strength = spot.brightness * per_length * w;
    const Floats to_texels = spot.map_scale / wz;
    const Floats amount = min(min(strength, 0.75f + 0.25f * strength), floats(1.7f)) *
                          max(1 - reach * reach, Floats{}) * (cone * cone * (3 - 2 * cone)) *
                          unshaded_share(spot.shadow_map, wx * to_texels, wy * to_texels,
                                         (wz - spot.shadow_bias.y) * depth - spot.shadow_bias.x);
    return truncate(clamp(amount * 128 + 0.5f, 0, 255)) & inside;
}

/// The two columns of a block share one answer, unless an outline passes between them.
Words block_amount(const SpotPlan& spot, const std::array<Floats, 4>& row_start, float x,
                   Floats left, Floats right) {
    constexpr float same_surface = 0.03f;  // a share of the depth
    if (any(abs(left - right) > abs(left) * same_surface)) {
        return narrow(spot_amount(spot, row_start, x + 0.5f, left),
                      spot_amount(spot, row_start, x + 1.5f, right));
    }
    const Ints both = spot_amount(spot, row_start, x + 1, (left + right) * 0.5f);
    return narrow(both, both);
}

}  // namespace

void SpotPainter::draw(const SpotPlan& spot, const Pass& paint, const PassConstants& world,
                       Framebuffer& target) {
    paint_.resize(target.size);
    lit_.reserve(target.value_count() / block_pixels);
    find_light(spot, target);
    if (lit_.empty()) return;
    triangles_.draw(paint);
    add_light(spot, world, target);
}

MURK_INNER_LOOP void SpotPainter::find_light(const SpotPlan& spot, const Framebuffer& target) {
    const float* const nearness = target.nearness.data();
    float* const tested = paint_.nearness.data();
    lit_.clear();
    for (int y = 0; y < target.size.y; y += strip_rows) {
        const Floats rows = four_steps + (static_cast<float>(y) + 0.5f);
        std::array<Floats, 4> start;
        unrolled<4>([&](int i) {
            start[i] = spot.picture_to_spot[3][i] + spot.picture_to_spot[1][i] * rows;
        });
        for (int x = 0, at = target.index(0, y); x < target.columns;
             x += block_columns, at += block_pixels) {
            const auto left = load<Floats>(nearness + at), right = load<Floats>(nearness + at + 4);
            const Words amount = block_amount(spot, start, static_cast<float>(x), left, right);
            // A triangle passes the depth test just where it is the one in view, and may be lit.
            const bool is_lit = any(amount != 0);
            store(tested + at, is_lit ? left : floats(infinity));
            store(tested + at + 4, is_lit ? right : floats(infinity));
            if (is_lit) lit_.push_back({amount, at});
        }
    }
}

MURK_INNER_LOOP void SpotPainter::add_light(const SpotPlan& spot, const PassConstants& world,
                                            Framebuffer& target) {
    const Planes paints{paint_}, picture{target};
    const Words kept = Dither{world}.kept();
    const Rgba8 tint = to_rgba8(spot.colour * 128.0f);
    // The picture has been dithered once, so this pattern is one that changes nothing by itself.
    std::array<Words, 2> cells{};
    for (int i = 0; world.dither != 0 && i < 16; ++i)
        cells[i / 8][i % 8] = static_cast<std::uint16_t>(dither_cell(i / 4, i % 4));

    for (const LitBlock block : lit_) {
        const auto channel = [&](Words before, Words level, int share) {
            const Words added = level * (block.amount * words(share) >> 7) >> 7;
            // This is within 3% of the root of the sum of their squares.
            const Words high = max(before, added), low = min(before, added);
            const Words sum = max(high, high - (high >> 3) + (low >> 1));
            return min(sum + cells[dither_half(block.at)], words(255)) & kept;
        };
        const Colours paint = paints.read(block.at), before = picture.read(block.at);
        paints.write(block.at, {});
        picture.write(block.at,
                      {channel(before.r, paint.r, tint.r), channel(before.g, paint.g, tint.g),
                       channel(before.b, paint.b, tint.b)});
    }
}

}  // namespace murk::software
