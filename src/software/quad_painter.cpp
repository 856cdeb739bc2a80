#include "software/quad_painter.hpp"

namespace murk::software {
namespace {

std::int64_t divide_down(std::int64_t top, std::int64_t bottom) {
    return top / bottom - (top % bottom != 0 && (top < 0) != (bottom < 0) ? 1 : 0);
}

/// A quad along one axis. It covers the pixels whose middles are in it.
class QuadAxis {
public:
    int first = 0, end = 0;  // pixels

    QuadAxis(IVec2 place, IVec2 source, int grid, int pixels, int texels)
        : place_(place), source_(source), grid_(grid), pixels_(pixels), texels_(texels) {
        const auto pixel_at = [&](std::int64_t edge) {
            return static_cast<int>(std::clamp<std::int64_t>(
                divide_down(2 * edge * pixels + grid - 1, 2 * grid), 0, pixels));
        };
        const int one = pixel_at(place.x), other = pixel_at(std::int64_t{place.x} + place.y);
        first = std::min(one, other);
        end = std::max(one, other);
    }

    [[nodiscard]] int texel(int pixel) const {
        std::int64_t along = std::int64_t{pixel} - place_.x;
        if (pixels_ != grid_ || place_.y != source_.y) {
            // Doubles hold any int's products without overflow, and ordinary ones exactly.
            const double within = (2.0 * pixel + 1) * grid_ - 2.0 * pixels_ * place_.x;
            along = static_cast<std::int64_t>(
                std::floor(within * source_.y / (2.0 * pixels_ * place_.y)));
        }
        const std::int64_t texel = source_.x + along;
        if (texel >= 0 && texel < texels_) return static_cast<int>(texel);
        return static_cast<int>(texel - divide_down(texel, texels_) * texels_);
    }

private:
    IVec2 place_, source_;  // each is a start and a length
    int grid_, pixels_, texels_;
};

}  // namespace

void QuadPainter::draw(std::span<const Quad> quads, const PassConstants& constants, bool expands,
                       Framebuffer& target) {
    const Dither dither{constants};
    columns_.resize(target.stride);
    for (const Quad& quad : quads) draw(quad, dither, expands, target);
}

[[gnu::flatten]] void QuadPainter::draw(const Quad& quad, const Dither& dither, bool expands,
                                        Framebuffer& target) {
    const Texture& texture = quad.texture ? *quad.texture : blank_texture();
    const Rect &place = quad.place, &source = quad.source;
    const QuadAxis across{{place.x, place.width},
                          {source.x, source.width},
                          interface_size.x,
                          target.size.x,
                          texture.width};
    const QuadAxis down{{place.y, place.height},
                        {source.y, source.height},
                        interface_size.y,
                        target.size.y,
                        texture.height};
    const int width = across.end - across.first;
    if (quad.texture) {
        for (int i = 0; i < width; ++i) columns_[i] = across.texel(across.first + i);
        std::fill_n(&columns_[width], 7, 0);
    }

    const Planes planes{target};
    const Colours tint = colours(quad.colour.r, quad.colour.g, quad.colour.b);
    const Words kept = expands ? words(255) : dither.kept();
    const auto colour_of = [&](Words texels) {
        const Colours reduced = dither.reduce(modulate(texels, tint), 0);
        return expands ? expand(reduced, dither.kept()) : reduced;
    };
    const auto put = [&, mode = quad.blend](int at, const Colours& colour, Words texels, int left) {
        planes.write(at, blend(mode, planes.read(at), colour, marked_to_blend(texels), kept),
                     first_lanes(left) & not_holes(texels));
    };
    const Words blank = words(blank_texture().texels.front());
    const Colours plain = colour_of(blank);
    for (int y = down.first; y < down.end; ++y) {
        const int start = target.index(across.first, y);
        if (!quad.texture) {
            for (int i = 0; i < width; i += 8) put(start + i, plain, blank, width - i);
            continue;
        }
        const Texel* row = &texture.texels[static_cast<std::size_t>(down.texel(y)) * texture.width];
        for (int i = 0; i < width; i += 8) {
            const Words texels = gather(row, &columns_[i]);
            put(start + i, colour_of(texels), texels, width - i);
        }
    }
}

}  // namespace murk::software
