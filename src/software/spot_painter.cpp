#include "software/spot_painter.hpp"

#include <cstring>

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

/// A plan's second step, with each of its numbers in every lane.
class Beam {
public:
    explicit Beam(const SpotPlan& spot)
        : map_(spot.shadow_map),
          outer_(floats(spot.outer_cosine)),
          outer_squared_(outer_ * outer_),
          per_cosine_(floats(spot.per_cosine)),
          per_range_squared_(floats(spot.per_range * spot.per_range)),
          brightness_(floats(spot.brightness)),
          map_scale_(floats(spot.map_scale)),
          bias_{floats(spot.shadow_bias.x), floats(spot.shadow_bias.y)} {
        for (int i = 0; i < 16; ++i)
            matrix_[i / 4][i % 4] = floats(spot.picture_to_spot[i / 4][i % 4]);
    }

    void start_strip(int y) {
        const Floats rows = four_steps + (static_cast<float>(y) + 0.5f);
        unrolled<4>([&](int i) { start_[i] = matrix_[3][i] + matrix_[1][i] * rows; });
    }

    /// What multiplies the paint in a column of four pixels, in 128ths.
    [[nodiscard, gnu::always_inline]] Ints amount(Floats column, Floats nearness) const {
        const auto part = [&](int i) {
            return start_[i] + matrix_[0][i] * column + matrix_[2][i] * nearness;
        };
        // Most pixels are outside the cone, and that can be told with no division.
        const Floats wx = part(0), wy = part(1), wz = part(2),
                     w_squared = wx * wx + wy * wy + wz * wz;
        const Ints inside = (wz * abs(wz) > w_squared * outer_squared_) & (nearness >= 0);
        if (!any(inside)) return Ints{};

        const Floats w = part(3), depth = 1 / w, per_length = 1 / sqrt(w_squared);
        const Floats cone = clamp((wz * per_length - outer_) * per_cosine_, 0, 1);
        const Floats reach = w_squared * depth * depth * per_range_squared_;
        const Floats strength = brightness_ * per_length * w, to_texels = map_scale_ / wz;
        const Floats share = min(min(strength, 0.75f + 0.25f * strength), floats(1.7f)) *
                             max(1 - reach * reach, Floats{}) * (cone * cone * (3 - 2 * cone)) *
                             unshaded_share(map_, wx * to_texels, wy * to_texels,
                                            (wz - bias_[1]) * depth - bias_[0]);
        return truncate(clamp(share * 128 + 0.5f, 0, 255)) & inside;
    }

private:
    const float* map_;
    Floats outer_, outer_squared_, per_cosine_, per_range_squared_, brightness_, map_scale_;
    std::array<Floats, 2> bias_;
    std::array<std::array<Floats, 4>, 4> matrix_{};
    std::array<Floats, 4> start_{};
};

}  // namespace

void SpotPainter::draw(const SpotPlan& spot, const Pass& paint, const PassConstants& world,
                       Framebuffer& target) {
    clear(target.size);
    find_light(spot, target);
    if (lit_.empty()) return;
    // A triangle passes the depth test just where it is the one in view, and may be lit.
    for (int at = 0, end = target.value_count(); at < end; at += strip_rows) {
        store(&paint_.nearness[at], is_lit_[at / block_pixels] != 0
                                        ? load<Floats>(&target.nearness[at])
                                        : floats(infinity));
    }
    triangles_.draw(paint);
    add_light(spot, world, target);
}

void SpotPainter::draw_lit(const Pass& opaque, const SpotPlan& spot, TrianglePainter& triangles,
                           Framebuffer& target) {
    clear(target.size);
    PaintLayer layer{Planes{paint_}};
    triangles.start(opaque, spot, layer);
    find_light(spot, target);
    layer.wanted = is_lit_.data();
    triangles.finish();
    add_light(spot, opaque.constants, target);
}

void SpotPainter::clear(IVec2 size) {
    paint_.resize(size);
    const int count = paint_.value_count();
    for (auto* plane : {&paint_.red_green, &paint_.blue})
        std::memset(plane->data(), 0, sizeof(std::uint16_t) * count);
    grow(is_lit_, count / block_pixels);
    lit_.reserve(is_lit_.size());
    lit_.clear();
}

MURK_INNER_LOOP void SpotPainter::find_light(const SpotPlan& spot, const Framebuffer& target) {
    constexpr float same_surface = 0.03f;  // a share of the depth
    Beam beam{spot};
    const float* const nearness = target.nearness.data();
    std::uint8_t* is_lit = is_lit_.data();
    for (int y = 0; y < target.size.y; y += strip_rows) {
        beam.start_strip(y);
        Floats middle = floats(1);
        for (int at = target.index(0, y), end = at + target.columns * strip_rows; at < end;
             at += block_pixels, middle += block_columns) {
            const auto left = load<Floats>(nearness + at), right = load<Floats>(nearness + at + 4);
            // The two columns share one answer, unless an outline passes between them.
            Words amount;
            if (any(abs(left - right) > abs(left) * same_surface)) {
                amount =
                    narrow(beam.amount(middle - 0.5f, left), beam.amount(middle + 0.5f, right));
            } else {
                const Ints both = beam.amount(middle, (left + right) * 0.5f);
                amount = narrow(both, both);
            }
            const bool reaches = any(amount != 0);
            *is_lit++ = reaches ? 1 : 0;
            if (reaches) lit_.push_back({amount, at});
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
        picture.write(block.at,
                      {channel(before.r, paint.r, tint.r), channel(before.g, paint.g, tint.g),
                       channel(before.b, paint.b, tint.b)});
    }
}

}  // namespace murk::software
