// Two ways to find the texel, colour and fog at each pixel of a triangle.
#pragma once

#include "software/coverage.hpp"
#include "software/pixels.hpp"

namespace murk::software {

/// All that a block's pixels are shaded from.
struct Fragments {
    Words texels;  // 0 where nothing is drawn
    Colours colour;
    Words fog;  // 0..256
};

/// A material's texture, and how it wraps. The vectors of floats are for u, v, u and v again.
struct Sampler {
    const Texel* texels = nullptr;
    int width = 1;
    bool is_blank = true;
    Floats size{}, inset{}, scroll{};
    Floats repeats{};                    // 1 where whole numbers can be taken from the UVs
    Floats period{};                     // 1 repeats and 2 mirrors
    Floats least{}, most{};              // the UVs that clamping leaves
    Floats fixed_least{}, fixed_most{};  // the texels that fixed point can address
    Words wrap_u{}, wrap_v{};            // masks for those

    Sampler() = default;
    /// The state's texture must outlive it.
    explicit Sampler(const MaterialState& state);
};

/// Safe to convert to an int.
inline constexpr float large = 1 << 30;

/// A triangle's UVs, scrolled, and brought close to 0 to keep their precision.
struct Mapping {
    Floats a, b, c;
    Floats bounds;  // the least u and v that may be fetched, then the greatest

    Mapping(const Shape& shape, const Sampler& sampler) {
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

/// The usual way: affine, with a texture of up to 65,536 texels that wraps by a mask or not at all.
/// Each block's first pixel is found in floats, and the rest by adding integers.
class FixedPointInterpolator {
public:
    static bool can_address(const Mapping& mapping, const Sampler& sampler) {
        const Floats texels = mapping.bounds * sampler.size;
        return sampler.is_blank ||
               !any(~((texels >= sampler.fixed_least) & (texels < sampler.fixed_most)));
    }

    void prepare(const Shape& shape, const Mapping& mapping, const Sampler& sampler) {
        // Colours and fog have 7 bits of fraction, and half a unit is added to round them.
        constexpr Floats scale{128, 128, 128, 256 * 128};
        colour_ =
            shape.gradient(shape.a.colour * scale, shape.b.colour * scale, shape.c.colour * scale);
        colour_.origin += 64;
        // A step may overflow, but the sums for pixels inside the triangle wrap back into range.
        const Ints step = floor_to_ints(clamp(colour_.across + 0.5f, -large, large));
        colour_steps_ = {low_word<0>(step) * eight_steps, low_word<1>(step) * eight_steps,
                         low_word<2>(step) * eight_steps};
        fog_steps_ = low_word<3>(step) * eight_steps;

        const Floats fine = sampler.size * 65536;
        uv_ = shape.gradient(mapping.a * fine, mapping.b * fine, mapping.c * fine);
        const auto uv_step = as<Uints>(truncate(clamp(uv_.across, -large, large)));
        const auto spread = [](Uints one) {
            const Uints first = (one & Uints{0, ~0U, 0, ~0U}) + (one << 1 & Uints{0, 0, ~0U, ~0U});
            return std::array{first, first + (one << 2)};
        };
        u_steps_ = spread(lane<0>(uv_step));
        v_steps_ = spread(lane<1>(uv_step));
        const Ints bounds =
            floor_to_ints(clamp(mapping.bounds, sampler.least, sampler.most) * sampler.size);
        least_u_ = low_word<0>(bounds);
        least_v_ = low_word<1>(bounds);
        most_u_ = low_word<2>(bounds);
        most_v_ = low_word<3>(bounds);
    }

    /// The block's place is measured from the triangle's first corner, and is in every lane.
    [[nodiscard]] Words texel_indices(Floats x, Floats y, const Sampler& sampler) const {
        const auto start = as<Uints>(truncate(clamp(uv_.at(x, y), -large, large)));
        const auto whole = [](Uints first, const std::array<Uints, 2>& steps) {
            return narrow(as<Ints>(first + steps[0]) >> 16, as<Ints>(first + steps[1]) >> 16);
        };
        const Words u = clamp(whole(lane<0>(start), u_steps_), least_u_, most_u_) & sampler.wrap_u;
        const Words v = clamp(whole(lane<1>(start), v_steps_), least_v_, most_v_) & sampler.wrap_v;
        return v * words(sampler.width) + u;
    }

    [[nodiscard]] Fragments at(Floats x, Floats y, Words texels) const {
        const Ints start = truncate(clamp(colour_.at(x, y), 0, 65535));
        return {texels,
                {(low_word<0>(start) + colour_steps_.r) >> 7,
                 (low_word<1>(start) + colour_steps_.g) >> 7,
                 (low_word<2>(start) + colour_steps_.b) >> 7},
                (low_word<3>(start) + fog_steps_) >> 7};
    }

private:
    Gradient colour_{};
    Colours colour_steps_;
    Words fog_steps_{};
    Gradient uv_{};  // texels, with 16 bits of fraction
    std::array<Uints, 2> u_steps_{}, v_steps_{};
    Words least_u_{}, least_v_{}, most_u_{}, most_v_{};
};

/// For all the rest: true perspective, mirroring, any size of texture, and dissolving in fog.
class FloatInterpolator {
public:
    FloatInterpolator(const Shape& shape, const Mapping& mapping, const Sampler& sampler,
                      bool affine);

    /// `most_fog` has the most fog at which each of the eight pixels is drawn.
    [[nodiscard]] Fragments at(Floats x, Floats y, const float* most_fog) const;

private:
    [[nodiscard]] Ints wrap(Floats uv, int axis) const;

    const Sampler& sampler_;
    Floats bounds_;
    Gradient colour_{};
    Gradient uv_{};  // u, v, 0 and 1, each over w
};

}  // namespace murk::software
