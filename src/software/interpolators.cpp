#include "software/interpolators.hpp"

namespace murk::software {

Sampler::Sampler(const MaterialState& state) : is_blank(!state.texture) {
    const Texture& texture = is_blank ? blank_texture() : *state.texture;
    texels = texture.texels.data();
    width = texture.width;
    for (int i = 0; i < 4; ++i) {
        const int side = i % 2 == 0 ? texture.width : texture.height;
        const Wrap wrap = i % 2 == 0 ? state.wrap_u : state.wrap_v;
        const bool masks = wrap == Wrap::Repeat && std::has_single_bit<unsigned>(side);
        const auto length = static_cast<float>(side);
        // The first keeps UVs safe to convert, and the second keeps texels within 16.16.
        constexpr float many_repeats = 1 << 20, many_texels = 1 << 14;
        size[i] = length;
        inset[i] = uv_inset / length;
        scroll[i] = state.scroll[i % 2];
        repeats[i] = wrap == Wrap::Repeat ? 1 : 0;
        period[i] = wrap == Wrap::Mirror ? 2 : 1;
        least[i] = wrap == Wrap::Clamp ? 0 : -many_repeats;
        most[i] = wrap == Wrap::Clamp ? 1 - 0.5f / length : many_repeats;
        const bool reaches_out = masks || wrap == Wrap::Clamp;
        fixed_least[i] = reaches_out ? -many_texels : 0;
        fixed_most[i] = reaches_out ? many_texels : std::min(length, many_texels);
        if (texture.texels.size() > 65536) fixed_most[i] = fixed_least[i];
        (i % 2 == 0 ? wrap_u : wrap_v) = words(masks ? side - 1 : -1);
    }
}

FloatInterpolator::FloatInterpolator(const Shape& shape, const Mapping& mapping,
                                     const Sampler& sampler, bool affine)
    : sampler_(sampler), bounds_(mapping.bounds) {
    const auto weight = [&](const ScreenVertex& corner) { return affine ? 1 : corner.place[3]; };
    const float a = weight(shape.a), b = weight(shape.b), c = weight(shape.c);
    const auto with_one = [](Floats uv) { return Floats{uv[0], uv[1], 0, 1}; };
    colour_ = shape.gradient(shape.a.colour * a, shape.b.colour * b, shape.c.colour * c);
    uv_ = shape.gradient(with_one(mapping.a) * a, with_one(mapping.b) * b, with_one(mapping.c) * c);
}

Fragments FloatInterpolator::at(Floats x, Floats y, const float* most_fog) const {
    struct Half {
        Floats r, g, b;
        Ints fog, solid;
    };
    const Floats colour = colour_.at(x, y), uv = uv_.at(x, y);
    std::array<int, 8> index{};
    const auto half = [&](int first) {
        const Floats steps = four_steps + static_cast<float>(first);
        const Floats w = 1 / (lane<3>(uv) + lane<3>(uv_.across) * steps);
        const auto channel = [&](int i) { return (colour[i] + colour_.across[i] * steps) * w; };
        const auto texel = [&](int i) {
            return wrap(clamp((uv[i] + uv_.across[i] * steps) * w, bounds_[i], bounds_[i + 2]), i);
        };
        store(&index[first], texel(1) * sampler_.width + texel(0));
        const Floats fog = clamp(channel(3), 0, 1);
        return Half{channel(0), channel(1), channel(2), truncate(fog * 256 + 0.5f),
                    fog <= load<Floats>(most_fog + first)};
    };
    const Half first = half(0), second = half(4);
    return {
        gather(sampler_.texels, index) & narrow(first.solid, second.solid),
        {to_levels(first.r, second.r), to_levels(first.g, second.g), to_levels(first.b, second.b)},
        narrow(first.fog, second.fog)};
}

inline Ints FloatInterpolator::wrap(Floats uv, int axis) const {
    const float period = sampler_.period[axis], size = sampler_.size[axis];
    const Floats turns =
        clamp(uv, sampler_.least[axis], sampler_.most[axis]) * (1.5f - 0.5f * period);
    const Floats within = (turns - to_floats(floor_to_ints(turns))) * period;
    return truncate(min(min(within, 2 - within) * size, floats(size - 0.5f)));
}

}  // namespace murk::software
