#include "software/interpolators.hpp"

namespace murk::software {

Sampler::Sampler(const MaterialState& state) : is_blank(!state.texture) {
    const Texture& texture = is_blank ? blank_texture() : *state.texture;
    texels = texture.texels.data();
    width = texture.width;
    Words addressing{};
    for (int i = 0; i < 4; ++i) {
        const int side = i % 2 == 0 ? texture.width : texture.height;
        const Wrap wrap = i % 2 == 0 ? state.wrap_u : state.wrap_v;
        const bool masks = wrap == Wrap::Repeat && std::has_single_bit<unsigned>(side);
        const auto length = static_cast<float>(side);
        // The first keeps UVs safe to convert, and the second keeps texels within 16 bits.
        constexpr float many_repeats = 1 << 20, many_texels = 1 << 14;
        size[i] = length;
        inset[i] = uv_inset / length;
        scroll[i] = state.scroll[i % 2];
        repeats[i] = wrap == Wrap::Repeat ? 1 : 0;
        period[i] = wrap == Wrap::Mirror ? 2 : 1;
        least[i] = wrap == Wrap::Clamp ? 0 : -many_repeats;
        most[i] = wrap == Wrap::Clamp ? 1 - 0.5f / length : many_repeats;
        const bool reaches_out = masks || wrap == Wrap::Clamp;
        affine_least[i] = reaches_out ? -many_texels : 0;
        affine_most[i] = reaches_out ? many_texels : length;
        if (length > many_texels) affine_most[i] = affine_least[i];
        last_texel[i] = masks ? many_texels : length - 1;
        if (i >= 2) continue;
        addressing[4 + i] = static_cast<std::uint16_t>(masks ? side - 1 : 0x7fff);
        addressing[6 + i] = static_cast<std::uint16_t>(i == 0 ? 1 : texture.width);
    }
    masks_and_pitches = as<Ints>(addressing);
}

GeneralInterpolator::GeneralInterpolator(const Shape& shape, const Mapping& mapping,
                                         const Sampler& sampler, bool affine,
                                         Floats ScreenVertex::*colour)
    : sampler_(sampler), corner_(shape.a.place), bounds_(mapping.bounds) {
    const auto weight = [&](const ScreenVertex& corner) { return affine ? 1 : corner.place[3]; };
    const float a = weight(shape.a), b = weight(shape.b), c = weight(shape.c);
    const auto with_one = [](Floats uv) { return Floats{uv[0], uv[1], 0, 1}; };
    colour_ = shape.gradient(shape.a.*colour * a, shape.b.*colour * b, shape.c.*colour * c);
    uv_ = shape.gradient(with_one(mapping.a) * a, with_one(mapping.b) * b, with_one(mapping.c) * c);
}

MURK_INNER_LOOP GeneralInterpolator::Result GeneralInterpolator::at(const BlockPlace& place,
                                                                    const float* most_fog) const {
    struct Column {
        Floats r, g, b;
        Ints fog, solid;
    };
    const Floats y = place.rows - lane<1>(corner_);
    TexelOffsets offsets;
    const auto column = [&](int number) {
        const Floats x = place.x + static_cast<float>(number) - lane<0>(corner_);
        const Floats colour = colour_.origin + colour_.across * x, uv = uv_.origin + uv_.across * x;
        const Floats w = 1 / (lane<3>(uv) + lane<3>(uv_.down) * y);
        const auto channel = [&](int i) { return (colour[i] + colour_.down[i] * y) * w; };
        const auto texel = [&](int i) {
            return wrap(clamp((uv[i] + uv_.down[i] * y) * w, bounds_[i], bounds_[i + 2]), i);
        };
        store(&offsets.values[strip_rows * number], texel(1) * sampler_.width + texel(0));
        const Floats fog = clamp(channel(3), 0, 1);
        return Column{channel(0), channel(1), channel(2), truncate(fog * 256 + 0.5f),
                      fog <= load<Floats>(most_fog + strip_rows * number)};
    };
    const Column left = column(0), right = column(1);
    return {gather([&](int i) { return sampler_.texels[offsets.values[i]]; }) &
                join_masks(left.solid, right.solid),
            {{to_levels(left.r, right.r), to_levels(left.g, right.g), to_levels(left.b, right.b)},
             narrow(left.fog, right.fog)}};
}

inline Ints GeneralInterpolator::wrap(Floats uv, int axis) const {
    const float period = sampler_.period[axis], size = sampler_.size[axis];
    const Floats turns =
        clamp(uv, sampler_.least[axis], sampler_.most[axis]) * (1.5f - 0.5f * period);
    const Floats within = (turns - to_floats(floor_to_ints(turns))) * period;
    return truncate(min(min(within, 2 - within) * size, floats(size - 0.5f)));
}

}  // namespace murk::software
