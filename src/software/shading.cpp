#include "software/shading.hpp"

namespace murk::software {
namespace {

/// All that a block's pixels are shaded from.
struct Fragments {
    Words mask;
    Words texels;
    Colours colour;
    Words fog;  // 0..256
};

Floats twice(Floats uv) {
    return __builtin_shufflevector(uv, uv, 0, 1, 0, 1);
}

/// A triangle's UVs, scrolled, and brought close to 0 to keep their precision.
struct Mapping {
    Floats a, b, c;
    Floats bounds;  // the least u and v that may be fetched, then the greatest
};

/// Safe to convert to an int.
constexpr float large = 1 << 30;

}  // namespace

/// The usual way: affine, with a texture of up to 65,536 texels that wraps by a mask or not at all.
/// Each block's first pixel is found in floats, and the rest by adding integers.
class Shading::FixedPointInterpolator {
public:
    FixedPointInterpolator(const Shape& shape, const Mapping& mapping, const Sampler& sampler)
        : sampler_(sampler) {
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
        if (sampler.is_blank) return;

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

    [[nodiscard]] Fragments at(const Block& block) const {
        const Ints start = truncate(clamp(colour_.at(block), 0, 65535));
        return {block.mask,
                sampler_.is_blank ? words(*sampler_.texels) : fetch(block),
                {(low_word<0>(start) + colour_steps_.r) >> 7,
                 (low_word<1>(start) + colour_steps_.g) >> 7,
                 (low_word<2>(start) + colour_steps_.b) >> 7},
                (low_word<3>(start) + fog_steps_) >> 7};
    }

private:
    [[nodiscard]] Words fetch(const Block& block) const {
        const auto start = as<Uints>(truncate(clamp(uv_.at(block), -large, large)));
        const auto whole = [](Uints first, const std::array<Uints, 2>& steps) {
            return narrow(as<Ints>(first + steps[0]) >> 16, as<Ints>(first + steps[1]) >> 16);
        };
        const Words u = clamp(whole(lane<0>(start), u_steps_), least_u_, most_u_) & sampler_.wrap_u;
        const Words v = clamp(whole(lane<1>(start), v_steps_), least_v_, most_v_) & sampler_.wrap_v;
        return gather(sampler_.texels, v * words(sampler_.width) + u);
    }

    const Sampler& sampler_;
    Gradient colour_;
    Colours colour_steps_;
    Words fog_steps_;
    Gradient uv_{};  // texels, with 16 bits of fraction
    std::array<Uints, 2> u_steps_{}, v_steps_{};
    Words least_u_{}, least_v_{}, most_u_{}, most_v_{};
};

/// For all the rest: true perspective, mirroring, any size of texture, and dissolving in fog.
class Shading::FloatInterpolator {
public:
    FloatInterpolator(const Shape& shape, const Mapping& mapping, const Shading& shading)
        : shading_(shading), bounds_(mapping.bounds) {
        const auto weight = [&](const ScreenVertex& corner) {
            return shading.affine_ ? 1 : corner.place[3];
        };
        const float a = weight(shape.a), b = weight(shape.b), c = weight(shape.c);
        const auto with_one = [](Floats uv) { return Floats{uv[0], uv[1], 0, 1}; };
        colour_ = shape.gradient(shape.a.colour * a, shape.b.colour * b, shape.c.colour * c);
        uv_ = shape.gradient(with_one(mapping.a) * a, with_one(mapping.b) * b,
                             with_one(mapping.c) * c);
    }

    [[nodiscard]] Fragments at(const Block& block) const {
        const Half first = half(block, 0), second = half(block, 4);
        std::array<int, 8> index{};
        store(&index[0], first.index);
        store(&index[4], second.index);
        return {block.mask & narrow(first.solid, second.solid),
                gather(shading_.sampler_.texels, index),
                {to_levels(first.r, second.r), to_levels(first.g, second.g),
                 to_levels(first.b, second.b)},
                narrow(first.fog, second.fog)};
    }

private:
    struct Half {
        Floats r, g, b;
        Ints fog, solid, index;
    };

    [[nodiscard]] Half half(const Block& block, int first) const {
        const Floats steps = four_steps + static_cast<float>(first);
        const Floats colour = colour_.at(block), uv = uv_.at(block);
        const Floats w = 1 / (lane<3>(uv) + lane<3>(uv_.across) * steps);
        const auto colour_lane = [&](int i) { return (colour[i] + colour_.across[i] * steps) * w; };
        const auto texel = [&](int i) {
            return wrap(clamp((uv[i] + uv_.across[i] * steps) * w, bounds_[i], bounds_[i + 2]), i);
        };
        const Floats fog = clamp(colour_lane(3), 0, 1);
        const float* most_fog = &shading_.dissolving_[block.phase >> 2][(block.phase & 3) + first];
        return {colour_lane(0),
                colour_lane(1),
                colour_lane(2),
                truncate(fog * 256 + 0.5f),
                fog <= load<Floats>(most_fog),
                texel(1) * shading_.sampler_.width + texel(0)};
    }

    [[nodiscard]] Ints wrap(Floats uv, int axis) const {
        const Sampler& sampler = shading_.sampler_;
        const float period = sampler.period[axis], size = sampler.size[axis];
        const Floats turns =
            clamp(uv, sampler.least[axis], sampler.most[axis]) * (1.5f - 0.5f * period);
        const Floats within = (turns - to_floats(floor_to_ints(turns))) * period;
        return truncate(min(min(within, 2 - within) * size, floats(size - 0.5f)));
    }

    const Shading& shading_;
    Floats bounds_;
    Gradient colour_;
    Gradient uv_;  // u, v, 0 and 1, each over w
};

void Shading::begin(const PassConstants& constants) {
    dither_ = Dither{constants};
    const Rgba8 fog = to_rgba8(Vec3{constants.fog_colour});
    fog_colour_ = colours(fog.r, fog.g, fog.b);
    affine_ = constants.affine != 0;
    dissolving_fog_ = constants.dissolving_fog;
    for (int y = 0; y < 4; ++y) {
        for (int x = 0; x < std::ssize(dissolving_[y]); ++x) {
            const float share = (static_cast<float>(dither_cell(x, y)) + 0.5f) / 8;
            dissolving_[y][x] = dissolving_fog_ + (1 - dissolving_fog_) * share;
        }
    }
}

void Shading::use(const Surface& surface) {
    const Texture& texture = surface.texture ? *surface.texture : blank_texture();
    blend_ = surface.blend;
    Sampler& s = sampler_;
    s.texels = texture.texels.data();
    s.width = texture.width;
    s.is_blank = !surface.texture;
    for (int i = 0; i < 4; ++i) {
        const int side = i % 2 == 0 ? texture.width : texture.height;
        const Wrap wrap = i % 2 == 0 ? surface.wrap_u : surface.wrap_v;
        const bool masks = wrap == Wrap::Repeat && std::has_single_bit<unsigned>(side);
        const auto size = static_cast<float>(side);
        // The first keeps UVs safe to convert, and the second keeps texels within 16.16.
        constexpr float many_repeats = 1 << 20, many_texels = 1 << 14;
        s.size[i] = size;
        s.inset[i] = uv_inset / size;
        s.scroll[i] = surface.scroll[i % 2];
        s.repeats[i] = wrap == Wrap::Repeat ? 1 : 0;
        s.period[i] = wrap == Wrap::Mirror ? 2 : 1;
        s.least[i] = wrap == Wrap::Clamp ? 0 : -many_repeats;
        s.most[i] = wrap == Wrap::Clamp ? 1 - 0.5f / size : many_repeats;
        const bool reaches_out = masks || wrap == Wrap::Clamp;
        s.fixed_least[i] = reaches_out ? -many_texels : 0;
        s.fixed_most[i] = reaches_out ? many_texels : std::min(size, many_texels);
        if (texture.texels.size() > 65536) s.fixed_most[i] = s.fixed_least[i];
        (i % 2 == 0 ? s.wrap_u : s.wrap_v) = words(masks ? side - 1 : -1);
    }
}

void Shading::shade(const Shape& shape, const DepthPlane& depth, std::span<const Block> blocks,
                    Framebuffer& target) const {
    const Floats a = twice(shape.a.uv), b = twice(shape.b.uv), c = twice(shape.c.uv);
    const Floats least = min(a, min(b, c)), most = max(a, max(b, c));
    const Floats inset = min((most - least) * 0.5f, sampler_.inset);
    const Floats whole =
        to_floats(floor_to_ints(clamp(least + inset + sampler_.scroll, -large, large)));
    const Floats shift = sampler_.scroll - whole * sampler_.repeats;
    const Mapping mapping{a + shift, b + shift, c + shift,
                          __builtin_shufflevector(least + inset, most - inset, 0, 1, 6, 7) + shift};

    const Floats texels = mapping.bounds * sampler_.size;
    const bool addressable =
        sampler_.is_blank ||
        !any(~((texels >= sampler_.fixed_least) & (texels < sampler_.fixed_most)));
    const float fog = max(shape.a.colour, max(shape.b.colour, shape.c.colour))[3];
    const auto shade_with = [&](const auto& interpolator) {
        if (blend_ == Blend::Opaque) {
            shade_blocks<false>(interpolator, depth, fog > 0, blocks, target);
        } else {
            shade_blocks<true>(interpolator, depth, fog > 0, blocks, target);
        }
    };
    if (affine_ && addressable && fog <= dissolving_fog_) {
        shade_with(FixedPointInterpolator{shape, mapping, sampler_});
    } else {
        shade_with(FloatInterpolator{shape, mapping, *this});
    }
}

template <bool blends, class Interpolator>
void Shading::shade_blocks(const Interpolator& interpolator, const DepthPlane& depth, bool fogged,
                           std::span<const Block> blocks, Framebuffer& target) const {
    const Planes planes{target};
    for (const Block& block : blocks) {
        const Fragments fragments = interpolator.at(block);
        const Words mask = fragments.mask & not_holes(fragments.texels);
        const Words blending = blends ? marked_to_blend(fragments.texels) : Words{};
        Colours colour = modulate(fragments.texels, fragments.colour);
        if (fogged) {
            // What is added to the picture or taken from it must fade to nothing, not to the fog.
            const Words tinted = blend_ > Blend::Average ? ~blending : ~Words{};
            colour = mix(colour,
                         {fog_colour_.r & tinted, fog_colour_.g & tinted, fog_colour_.b & tinted},
                         fragments.fog);
        }
        colour = dither_.reduce(colour, block.phase);
        if constexpr (blends) {
            colour = blend(blend_, planes.read(block.at), colour, blending, dither_.kept());
        } else {
            const auto [first, second] = depth.at(block.x, block.y);
            planes.write_nearness(block.at, first, second, mask);
        }
        planes.write(block.at, colour, mask);
    }
}

}  // namespace murk::software
