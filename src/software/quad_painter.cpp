#include "software/painters.hpp"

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

    /// A mask of the pixels that it covers.
    [[nodiscard]] Words covers(Words pixels) const {
        return as<Words>(pixels - words(first) < words(end - first));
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

void QuadPainter::draw(std::span<const Quad> quads, int margin, const PassConstants& constants,
                       bool expands, Framebuffer& target) {
    const Dither dither{constants};
    columns_.resize(target.columns);
    for (const Quad& quad : quads) draw(quad, margin, dither, expands, target);
}

MURK_INNER_LOOP void QuadPainter::draw(const Quad& quad, int margin, const Dither& dither,
                                       bool expands, Framebuffer& target) {
    const Texture& texture = quad.texture ? *quad.texture : blank_texture();
    const Rect place = quad.place_with(margin), source = quad.source;
    const QuadAxis across{{place.x, place.width},
                          {source.x, source.width},
                          interface_size.x + 2 * margin,
                          target.size.x,
                          texture.width};
    const QuadAxis down{{place.y, place.height},
                        {source.y, source.height},
                        interface_size.y,
                        target.size.y,
                        texture.height};
    if (across.first == across.end || down.first == down.end) return;
    const int first_x = across.first & -block_columns;
    if (quad.texture) {
        for (int x = first_x; x < across.end + across.end % block_columns; ++x)
            columns_[x] = across.texel(x);
    }

    const Planes planes{target};
    const Colours tint = colours(quad.colour.r, quad.colour.g, quad.colour.b);
    const Words kept = expands ? words(255) : dither.kept();
    const auto colour_of = [&](Words texels) {
        const Colours reduced = dither.reduce(modulate(texels, tint), 0);
        return expands ? expand(reduced, dither.kept()) : reduced;
    };
    const Words blank = words(blank_texture().texels.front());
    const Colours plain = colour_of(blank);
    const Blend mode = quad.blend;
    for (int y = down.first & -strip_rows; y < down.end; y += strip_rows) {
        const Words in_rows = down.covers(words(y) + Words{0, 1, 2, 3, 0, 1, 2, 3});
        const int start = target.index(0, y);
        const auto put = [&](int x, const Colours& colour, Words texels) {
            const int at = start + x * strip_rows;
            planes.write(at, blend(mode, planes.read(at), colour, marked_to_blend(texels), kept),
                         in_rows & across.covers(words(x) + Words{0, 0, 0, 0, 1, 1, 1, 1}) &
                             not_holes(texels));
        };
        if (!quad.texture) {
            for (int x = first_x; x < across.end; x += block_columns) put(x, plain, blank);
            continue;
        }
        std::array<const Texel*, strip_rows> rows;
        for (int i = 0; i < strip_rows; ++i)
            rows[i] = &texture.texels[static_cast<std::size_t>(down.texel(y + i)) * texture.width];
        for (int x = first_x; x < across.end; x += block_columns) {
            const Words texels =
                gather([&](int i) { return rows[i % strip_rows][columns_[x + i / strip_rows]]; });
            put(x, colour_of(texels), texels);
        }
    }
}

}  // namespace murk::software
