// The console's pixel arithmetic, eight pixels at a time. It follows surface.frag.glsl.
#pragma once

#include <array>

#include "render/pass.hpp"
#include "software/framebuffer.hpp"

namespace murk::software {

/// The console's 4x4 pattern, as 0..7.
constexpr int dither_cell(int x, int y) {
    return ((x ^ y) & 1) << 2 | (y & 1) << 1 | ((x ^ y) >> 1 & 1);
}

/// Which of the 16 places in that pattern a pixel has.
constexpr int dither_phase(int x, int y) {
    return (y & 3) << 2 | (x & 3);
}

/// Takes colours from 8 bits a channel to the stored depth.
class Dither {
public:
    Dither() = default;
    explicit Dither(const PassConstants& constants)
        : kept_(words(255 >> constants.dropped_bits << constants.dropped_bits)) {
        for (int phase = 0; constants.dither != 0 && phase < 16; ++phase) {
            for (int i = 0; i < 8; ++i)
                offsets_[phase][i] =
                    static_cast<std::uint16_t>(dither_cell(phase + i, phase >> 2) - 4);
        }
    }

    /// `phase` is that of the first pixel. Levels above 255 are brought down to it.
    [[nodiscard]] Colours reduce(const Colours& colour, int phase) const {
        const auto channel = [&](Words level) {
            return clamp(level + offsets_[phase], Words{}, words(255)) & kept_;
        };
        return {channel(colour.r), channel(colour.g), channel(colour.b)};
    }
    /// The bits that are stored, which is also the highest level.
    [[nodiscard]] Words kept() const { return kept_; }

private:
    std::array<Words, 16> offsets_{};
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
        case Blend::Opaque: break;
    }
    return front;
}

/// `index` has eight elements.
template <class Indices>
Words gather(const Texel* texels, const Indices& index) {
    return Words{texels[index[0]], texels[index[1]], texels[index[2]], texels[index[3]],
                 texels[index[4]], texels[index[5]], texels[index[6]], texels[index[7]]};
}

}  // namespace murk::software
