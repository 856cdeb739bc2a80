#include "software/plate_sampler.hpp"

namespace murk::software {
namespace {

/// A strip is read this many columns at a time, by short loops, in which many loads can wait at
/// once.
constexpr int stretch_columns = 160;

struct PlateStretch {
    std::array<Ints, stretch_columns> pixels;  // as Rgba8, so the foreground's are negative
    std::array<Floats, stretch_columns> metres;
};

void read_stretch(const Plate& plate, const Mat3& mapping, IVec2 size, IVec2 corner, int count,
                  PlateStretch& stretch) {
    const Vec2 pixel = 2.0f / Vec2{size};
    const Vec3 across = mapping[0] * pixel.x, edge = mapping * Vec3{pixel.x / 2 - 1, 0, 1};
    const Floats rise = 1 - (four_steps + (static_cast<float>(corner.y) + 0.5f)) * pixel.y;
    const Floats u = edge.x + mapping[1].x * rise, v = edge.y + mapping[1].y * rise,
                 w = edge.z + mapping[1].z * rise;
    const Floats width = floats(static_cast<float>(plate.width)),
                 height = floats(static_cast<float>(plate.height));
    const auto strides = as<Words>(Ints{} + (plate.width << 16 | 1));
    std::array<std::array<std::int32_t, strip_rows>, stretch_columns> texels;
    Floats steps = floats(static_cast<float>(corner.x));
    for (int i = 0; i < count; ++i, steps += 1) {
        const Floats scale = 1 / (w + across.z * steps);
        const Floats column = (u + across.x * steps) * scale, row = (v + across.y * steps) * scale;
        const Ints is_on = (min(column, row) >= 0) & (column < width) & (row < height);
        const Ints left = truncate(select(is_on, column, Floats{})),
                   top = truncate(select(is_on, row, Floats{}));
        store(&texels[i], multiply_pairs(as<Words>(left | top << 16), strides));
        stretch.pixels[i] = is_on;
        stretch.metres[i] = scale;
    }
    const Rgba8* const colours = plate.pixels.data();
    // A wide plate does not stay in the cache, so its lines are all asked for before any is read.
    constexpr int columns_a_line = 6;
    for (int i = 0; plate.pan && i < count; i += columns_a_line) {
        for (const std::int32_t texel : texels[i]) {
            __builtin_prefetch(colours + texel);
            if (!plate.depth.empty()) __builtin_prefetch(&plate.depth[texel]);
        }
    }
    for (int i = 0; i < count; ++i) {
        const auto colour = [&](int row) { return load<std::int32_t>(colours + texels[i][row]); };
        constexpr std::int32_t black = -(1 << 24);
        stretch.pixels[i] = select(
            stretch.pixels[i], Ints{colour(0), colour(1), colour(2), colour(3)}, Ints{} + black);
    }
    if (plate.depth.empty()) return stretch.metres.fill(Floats{});
    const float* const depths = plate.depth.data();
    for (int i = 0; i < count; ++i) {
        const auto depth = [&](int row) { return depths[texels[i][row]]; };
        stretch.metres[i] *=
            min(Floats{depth(0), depth(1), depth(2), depth(3)}, floats(furthest_plate_depth));
    }
}

/// `depth_of` gives a column's nearness from its pixels and metres. `reduce` gives a block's
/// colours.
template <class DepthOf, class Reduce>
void fill_from_plate(const Plate& plate, const Mat3& mapping, Rect area, Framebuffer& into,
                     DepthOf depth_of, Reduce reduce) {
    const Planes planes{into};
    const int first = area.x & -block_columns;
    const int end = (area.x + area.width + block_columns - 1) & -block_columns;
    PlateStretch stretch;
    for (int y = area.y & -strip_rows; y < area.y + area.height; y += strip_rows) {
        for (int x = first; x < end; x += stretch_columns) {
            const int count = std::min(end - x, stretch_columns), start = into.index(x, y);
            read_stretch(plate, mapping, into.size, {x, y}, count, stretch);
            for (int i = 0; i < count; ++i)
                store(planes.nearness + start + i * strip_rows,
                      depth_of(stretch.pixels[i], stretch.metres[i]));
            for (int i = 0; i < count; i += block_columns) {
                const Ints left = stretch.pixels[i], right = stretch.pixels[i + 1];
                const auto channel = [&](int shift) {
                    return narrow(left >> shift & 255, right >> shift & 255);
                };
                const int at = start + i * strip_rows;
                planes.write(at, reduce(Colours{channel(0), channel(8), channel(16)}, at));
            }
        }
    }
}

}  // namespace

MURK_INNER_LOOP void PlateSampler::shade(Rect area, const Dither& dither, Framebuffer& into) const {
    // With no depth, nearness comes out as 0, and so nothing is hidden.
    const Vec4& clip = depth_to_clip;
    const Vec2 over = plate.depth.empty() ? Vec2{0} : Vec2{clip.y - clip.x, clip.w - clip.z};
    const auto depth_of = [a = over.x, b = over.y, c = clip.y, d = clip.w](Ints pixels,
                                                                           Floats metres) {
        const Floats allowed = allowed_depth(metres, to_floats(pixels >> 24));
        const Floats nearness = (a + b * allowed) / (c + d * allowed);
        return select(pixels < 0, floats(infinity),
                      select(nearness > 0, min(nearness, floats(2)), floats(nothing_drawn)));
    };
    fill_from_plate(plate, mapping, area, into, depth_of,
                    [dither](const Colours& colour, int at) { return dither.reduce(colour, at); });
}

MURK_INNER_LOOP void PlateSampler::copy(Rect area, Framebuffer& into) const {
    fill_from_plate(
        plate, mapping, area, into,
        [](Ints pixels, Floats metres) { return select(pixels < 0, floats(-1), metres); },
        [](const Colours& colour, int /*at*/) { return colour; });
}

}  // namespace murk::software
