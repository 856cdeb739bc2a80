// Two ways to find the texel, colour and fog at each pixel of a triangle.
#pragma once

#include "software/pixels.hpp"
#include "software/vertex_stage.hpp"

namespace murk::software {

/// Four values that vary linearly across the screen.
struct Gradient {
    Floats origin, across, down;
};

/// A triangle on the screen.
class Shape {
public:
    const ScreenVertex &a, &b, &c;
    bool is_painted = false;  // It is not black in the PaintLayer.

    /// `area` is twice the true area, and is negative from the front.
    Shape(const ScreenVertex& first, const ScreenVertex& second, const ScreenVertex& third,
          float area)
        : a(first),
          b(second),
          c(third),
          to_b_(b.place - a.place),
          to_c_(c.place - a.place),
          per_area_(1 / area) {}

    /// Its origin is at the first corner.
    [[nodiscard]] Gradient gradient(Floats at_a, Floats at_b, Floats at_c) const {
        const Floats by_b = at_b - at_a, by_c = at_c - at_a;
        return {at_a, (by_b * lane<1>(to_c_) - by_c * lane<1>(to_b_)) * per_area_,
                (by_c * lane<0>(to_b_) - by_b * lane<0>(to_c_)) * per_area_};
    }

private:
    Floats to_b_, to_c_;
    float per_area_;
};

/// A material's texture, and how it wraps. The vectors of floats are for u, v, u and v again.
struct Sampler {
    const Texel* texels = nullptr;
    int width = 1;
    bool is_blank = true;
    Floats size{}, inset{}, scroll{};
    Floats repeats{};                      // 1 where whole numbers can be taken from the UVs
    Floats period{};                       // 1 repeats and 2 mirrors
    Floats least{}, most{};                // the UVs that clamping leaves
    Floats affine_least{}, affine_most{};  // the texels that an AffineInterpolator can address
    Floats last_texel{};                   // the highest that it clamps to
    Ints masks_and_pitches{};              // the last half of its `addressing`

    Sampler() = default;
    /// The state's texture must outlive it.
    explicit Sampler(const MaterialState& state);
};

/// A triangle's UVs, scrolled, and brought close to 0 to keep their precision.
struct Mapping {
    Floats a{}, b{}, c{};
    Floats bounds{};  // the least u and v that may be fetched, then the greatest

    Mapping(const Shape& shape, const Sampler& sampler) {
        if (sampler.is_blank) return;
        constexpr float large = 1 << 30;  // is safe to convert to an int
        const Floats least = min(shape.a.uv, min(shape.b.uv, shape.c.uv));
        const Floats most = max(shape.a.uv, max(shape.b.uv, shape.c.uv));
        const Floats inset = min((most - least) * 0.5f, sampler.inset);
        const Ints whole = floor_to_ints(clamp(least + inset + sampler.scroll, -large, large));
        const Floats shift = sampler.scroll - to_floats(whole) * sampler.repeats;
        a = shape.a.uv + shift;
        b = shape.b.uv + shift;
        c = shape.c.uv + shift;
        bounds = __builtin_shufflevector(least + inset, most - inset, 0, 1, 6, 7) + shift;
    }
};

/// Where in a texture each of a block's pixels is.
struct TexelOffsets {
    std::array<std::int32_t, block_pixels> values;
};

/// The usual way: affine, with a texture that wraps by a mask or not at all. A block may lie in one
/// triangle or have a triangle for each pixel, and a pixel comes out the same either way.
class AffineInterpolator {
public:
    using Eight = std::array<const AffineInterpolator*, block_pixels>;

    /// False if the triangle needs a GeneralInterpolator.
    bool prepare(const Shape& shape, const Mapping& mapping, const Sampler& sampler,
                 Floats picture_size) {
        colour_ =
            shape.gradient(shape.a.colour * scale, shape.b.colour * scale, shape.c.colour * scale);
        Gradient uv = shape.gradient(mapping.a * sampler.size, mapping.b * sampler.size,
                                     mapping.c * sampler.size);
        const Floats bounds = mapping.bounds * sampler.size;
        const Ints fits = move_to_first_pixel(colour_, shape, picture_size) &
                          move_to_first_pixel(uv, shape, picture_size) &
                          (bounds >= sampler.affine_least) & (bounds < sampler.affine_most);
        colour_.origin += 0.5f;
        uv_slopes_ = __builtin_shufflevector(uv.across, uv.down, 0, 1, 4, 5);
        uv_origin_ = as<Longs>(uv.origin)[0];
        const Ints whole = truncate(clamp(bounds, Floats{}, sampler.last_texel));
        addressing_ = as<Ints>(narrow(whole, Ints{})) | sampler.masks_and_pitches;
        texels_ = sampler.texels;
        return bits_of(fits) == 15;
    }

    /// Without this it is black in a PaintLayer, as is a sliver whose paint is too steep.
    void prepare_paint(const Shape& shape, Floats picture_size) {
        Gradient paint =
            shape.gradient(shape.a.paint * scale, shape.b.paint * scale, shape.c.paint * scale);
        const Ints fits = move_to_first_pixel(paint, shape, picture_size);
        paint.origin += 0.5f;
        if (bits_of(fits) == 15) paint_ = paint;
    }

    [[nodiscard]] static TexelOffsets offsets(const AffineInterpolator& triangle,
                                              const BlockPlace& place) {
        const Floats slopes = triangle.uv_slopes_;
        const Floats origin = as<Floats>(Longs{} + triangle.uv_origin_);
        const Floats left = origin + slopes * place.x, right = origin + slopes * (place.x + 1);
        const Words u = columns<0>(left, right, lane<2>(slopes) * place.rows),
                    v = columns<1>(left, right, lane<3>(slopes) * place.rows);
        const std::array addressing{lane<0>(triangle.addressing_), lane<1>(triangle.addressing_),
                                    lane<2>(triangle.addressing_), lane<3>(triangle.addressing_)};
        TexelOffsets result;
        store(&result.values[0], address(as<Words>(interleave<0>(u, v)), addressing));
        store(&result.values[4], address(as<Words>(interleave<1>(u, v)), addressing));
        return result;
    }

    [[nodiscard]] static TexelOffsets offsets(const Eight& pixels, const BlockPlace& place) {
        TexelOffsets result;
        unrolled<block_columns>([&](int column) {
            const Floats x = column == 0 ? place.x : place.x + 1;
            const AffineInterpolator *a = pixels[4 * column], *b = pixels[4 * column + 1],
                                     *c = pixels[4 * column + 2], *d = pixels[4 * column + 3];
            const auto two = [&](const AffineInterpolator* upper, const AffineInterpolator* lower,
                                 Floats y) {
                const Floats one = upper->uv_slopes_, other = lower->uv_slopes_;
                return truncate(as<Floats>(Longs{upper->uv_origin_, lower->uv_origin_}) +
                                __builtin_shufflevector(one, other, 0, 1, 4, 5) * x +
                                __builtin_shufflevector(one, other, 2, 3, 6, 7) * y);
            };
            const Words uvs =
                narrow(two(a, b, __builtin_shufflevector(place.rows, place.rows, 0, 0, 1, 1)),
                       two(c, d, __builtin_shufflevector(place.rows, place.rows, 2, 2, 3, 3)));
            store(&result.values[4 * column],
                  address(uvs, transpose(a->addressing_, b->addressing_, c->addressing_,
                                         d->addressing_)));
        });
        return result;
    }

    [[nodiscard]] static Words fetch(const AffineInterpolator& triangle,
                                     const TexelOffsets& offsets) {
        return gather([&](int i) { return triangle.texels_[offsets.values[i]]; });
    }

    [[nodiscard]] static Words fetch(const Eight& pixels, const TexelOffsets& offsets) {
        return gather([&](int i) { return pixels[i]->texels_[offsets.values[i]]; });
    }

    [[nodiscard]] static Shades shades(const AffineInterpolator& triangle, const BlockPlace& place,
                                       bool of_paint = false) {
        const Gradient& g = of_paint ? triangle.paint_ : triangle.colour_;
        const Floats left = g.origin + g.across * place.x,
                     right = g.origin + g.across * (place.x + 1);
        const auto channel = [&]<int i>() {
            return columns<i>(left, right, lane<i>(g.down) * place.rows);
        };
        return in_range(channel.operator()<0>(), channel.operator()<1>(), channel.operator()<2>(),
                        channel.operator()<3>());
    }

    [[nodiscard, gnu::always_inline]] static Shades shades(const Eight& pixels,
                                                           const BlockPlace& place,
                                                           bool of_paint = false) {
        const auto row = [&]<int i>() {
            const auto pixel = [&](const AffineInterpolator* triangle, Floats x) {
                const Gradient& g = of_paint ? triangle->paint_ : triangle->colour_;
                return truncate(g.origin + g.across * x + g.down * lane<i>(place.rows));
            };
            return narrow(pixel(pixels[i], place.x), pixel(pixels[i + 4], place.x + 1));
        };
        // Three rounds of interleaving turn a vector for each pixel into one for each channel.
        const std::array parts{row.operator()<0>(), row.operator()<1>(), row.operator()<2>(),
                               row.operator()<3>()};
        const auto zip = [](Words a, Words b) {
            return std::array{as<Words>(interleave<0>(a, b)), as<Words>(interleave<1>(a, b))};
        };
        const std::array even = zip(parts[0], parts[2]), odd = zip(parts[1], parts[3]);
        const std::array left = zip(even[0], odd[0]), right = zip(even[1], odd[1]);
        const auto join = [&](int pair, int half) {
            return as<Words>(Longs{as<Longs>(left[pair])[half], as<Longs>(right[pair])[half]});
        };
        return in_range(join(0, 0), join(0, 1), join(1, 0), join(1, 1));
    }

private:
    static constexpr Floats scale{1, 1, 1, 256};  // of colour and fog

    /// Returns a mask of the values that are precise enough all over the picture, and safe to
    /// convert.
    static Ints move_to_first_pixel(Gradient& g, const Shape& shape, Floats picture_size) {
        constexpr float limit = 1 << 20;
        const Floats corner = shape.a.place, reach = abs(corner) + picture_size;
        const Floats most =
            abs(g.origin) + abs(g.across) * lane<0>(reach) + abs(g.down) * lane<1>(reach);
        g.origin -= g.across * lane<0>(corner) + g.down * lane<1>(corner);
        return most < limit;
    }

    /// One of four values over a block, from its values at the top of the picture in each column.
    template <int index>
    static Words columns(Floats left, Floats right, Floats below) {
        return narrow(truncate(lane<index>(left) + below), truncate(lane<index>(right) + below));
    }

    /// Takes the u and v of four pixels, with each of the four parts of their addressing.
    static Ints address(Words uvs, const std::array<Ints, 4>& addressing) {
        const auto& [least, most, masks, pitches] = addressing;
        return multiply_pairs(clamp(uvs, as<Words>(least), as<Words>(most)) & as<Words>(masks),
                              as<Words>(pitches));
    }

    /// Rounding can take a sliver's values a little out of range.
    static Shades in_range(Words r, Words g, Words b, Words fog) {
        return {{max(r, Words{}), max(g, Words{}), max(b, Words{})},
                clamp(fog, Words{}, words(256))};
    }

    // The origins are at the picture's first pixel, and UVs are in texels.
    Gradient colour_{};
    Floats uv_slopes_{};  // u and v across, then u and v down
    // Each lane has 16 bits for u and 16 for v: the least, the greatest, masks and pitches.
    Ints addressing_{};
    std::uint64_t uv_origin_ = 0;  // two floats
    const Texel* texels_ = &no_texel;
    Gradient paint_{};

    static constexpr Texel no_texel = 0;
};

/// For all the rest: true perspective, mirroring, any size of texture, and dissolving in fog.
class GeneralInterpolator {
public:
    GeneralInterpolator(const Shape& shape, const Mapping& mapping, const Sampler& sampler,
                        bool affine, Floats ScreenVertex::*colour = &ScreenVertex::colour);

    struct Result {
        Words texels;  // 0 where the triangle has dissolved
        Shades shades;
    };

    /// `most_fog` has the most fog at which each of the block's pixels is drawn.
    [[nodiscard]] Result at(const BlockPlace& place, const float* most_fog) const;

private:
    [[nodiscard]] Ints wrap(Floats uv, int axis) const;

    const Sampler& sampler_;
    Floats corner_, bounds_;
    Gradient colour_{};
    Gradient uv_{};  // u, v, 0 and 1, each over w
};

}  // namespace murk::software
