// The console's pixel arithmetic, a block at a time. It follows surface.frag.glsl.
#pragma once

#include <array>

#include "render/pass.hpp"
#include "software/framebuffer.hpp"

namespace murk::software {

/// The console's 4x4 pattern, as 0..7.
constexpr int dither_cell(int x, int y) {
    return ((x ^ y) & 1) << 2 | (y & 1) << 1 | ((x ^ y) >> 1 & 1);
}

/// Whether the block at this index has the left half of that pattern, 0, or the right, 1.
constexpr int dither_half(std::ptrdiff_t at) {
    return static_cast<int>(at >> 3 & 1);
}

/// Takes colours from 8 bits a channel to the stored depth.
class Dither {
public:
    Dither() = default;
    explicit Dither(const PassConstants& constants)
        : kept_(words(255 >> constants.dropped_bits << constants.dropped_bits)) {
        for (int i = 0; constants.dither != 0 && i < 16; ++i)
            offsets_[i / 8][i % 8] = static_cast<std::uint16_t>(dither_cell(i / 4, i % 4) - 4);
    }

    /// `at` is the block's index. Levels above 255 are brought down to it.
    [[nodiscard]] Colours reduce(const Colours& colour, std::ptrdiff_t at) const {
        const Words offsets = offsets_[dither_half(at)];
        const auto channel = [&](Words level) {
            return clamp(level + offsets, Words{}, words(255)) & kept_;
        };
        return {channel(colour.r), channel(colour.g), channel(colour.b)};
    }
    /// The bits that are stored, which is also the highest level.
    [[nodiscard]] Words kept() const { return kept_; }

private:
    std::array<Words, 2> offsets_{};
    Words kept_{};
};

/// Repeats a stored level's top bits in those that were dropped, so that the highest gives 255.
inline Colours expand(const Colours& colour, Words kept) {
    const auto channel = [&](Words level) { return level | (level >> 5 & ~kept); };
    return {channel(colour.r), channel(colour.g), channel(colour.b)};
}

inline Colours modulate(Words texels, const Colours& colour) {
    const auto channel = [](Words texel, Words level) {
        return min((texel & 31) * level >> 4, words(255));
    };
    return {channel(texels, colour.r), channel(texels >> 5, colour.g),
            channel(texels >> 10, colour.b)};
}

/// `amount` is from 0 to 256.
inline Words mix(Words from, Words to, Words amount) {
    return ((from << 8) + (to - from) * amount + 128) >> 8;
}
inline Colours mix(const Colours& from, const Colours& to, Words amount) {
    return {mix(from.r, to.r, amount), mix(from.g, to.g, amount), mix(from.b, to.b, amount)};
}

/// Mixes towards black.
inline Colours faded(const Colours& colour, Words amount) {
    return mix(colour, Colours{}, amount);
}

inline Words not_holes(Words texels) {
    return as<Words>(texels != 0);
}
inline Words marked_to_blend(Words texels) {
    return as<Words>(as<Shorts>(texels) >> 15);
}

/// Lanes outside `blending` are simply `front`.
inline Colours blend(Blend mode, const Colours& back, const Colours& front, Words blending,
                     Words kept) {
    const auto each = [&](auto channel) {
        return Colours{select(blending, channel(back.r, front.r), front.r),
                       select(blending, channel(back.g, front.g), front.g),
                       select(blending, channel(back.b, front.b), front.b)};
    };
    switch (mode) {
        case Blend::Average: return each([&](Words b, Words f) { return (b + f) >> 1 & kept; });
        case Blend::Add: return each([&](Words b, Words f) { return min(b + f, kept); });
        case Blend::Subtract: return each([](Words b, Words f) { return max(b - f, Words{}); });
        case Blend::Quarter:
            return each([&](Words b, Words f) { return min(b + (f >> 2 & kept), kept); });
        case Blend::Multiply:
            return each([&](Words b, Words f) {
                const Words product = b * ((f | (f >> 5 & ~kept)) + 1) >> 8;
                return (product + (((~kept & 255) + 1) >> 1)) & kept;
            });
        case Blend::Opaque: break;
    }
    return front;
}

/// A block of what `texel` gives for each pixel's number.
template <class Fetch>
Words gather(Fetch&& texel) {
    return Words{texel(0), texel(1), texel(2), texel(3), texel(4), texel(5), texel(6), texel(7)};
}

/// The vertices' colour and fog, over a block.
struct Shades {
    Colours colour;
    Words fog;  // 0..256
};

/// Modulates, fogs and dithers.
class PixelShader {
public:
    PixelShader() = default;
    explicit PixelShader(const PassConstants& constants) : dither_(constants) {
        const Rgba8 fog = to_rgba8(Vec3{constants.fog_colour});
        fog_colour_ = colours(fog.r, fog.g, fog.b);
    }

    /// Pixels outside the mask `tinted` fade to black and not to the fog's colour.
    [[nodiscard]] Colours shade(Words texels, const Shades& shades, std::ptrdiff_t at,
                                Words tinted = ~Words{}) const {
        const Colours fog{fog_colour_.r & tinted, fog_colour_.g & tinted, fog_colour_.b & tinted};
        return dither_.reduce(mix(modulate(texels, shades.colour), fog, shades.fog), at);
    }

    [[nodiscard]] Colours shade_and_blend(Words texels, const Shades& shades, std::ptrdiff_t at,
                                          Blend mode, const Colours& back) const {
        const Words blending = marked_to_blend(texels);
        // What is added to the picture or taken from it must fade to nothing.
        const Words tinted = mode > Blend::Average ? ~blending : ~Words{};
        return blend(mode, back, shade(texels, shades, at, tinted), blending, dither_.kept());
    }

private:
    Dither dither_;
    Colours fog_colour_;
};

}  // namespace murk::software
