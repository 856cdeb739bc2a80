#include <algorithm>

#include "bake/room/bake_room.hpp"

namespace murk {
namespace {

constexpr std::uint8_t masking_alpha = 128;

/// Where the plate's pixel edges fall along one axis of a source image.
struct Ruler {
    double start = 0;
    double step = 1;

    [[nodiscard]] double at(double pixel) const { return start + pixel * step; }
    /// How much of a source pixel lies under one of the plate's.
    [[nodiscard]] double share(int pixel, int source) const {
        return std::min(at(pixel + 1), source + 1.0) - std::max(at(pixel), double(source));
    }
    /// The source pixel under the middle of one of the plate's.
    [[nodiscard]] int middle(int pixel) const { return int(std::floor(at(pixel + 0.5))); }
};

struct Fit {
    Ruler across, down;

    Fit(IVec2 source, IVec2 size, double columns) {
        const double shown_height = source.x * 240.0 / columns;
        across = {0, double(source.x) / size.x};
        down = {(source.y - shown_height) / 2, shown_height / size.y};
    }
};

struct MeanColour {
    glm::dvec3 sum{0};
    double weight = 0;

    void add(Rgba8 colour, double share) {
        sum += glm::dvec3{to_vec3(colour)} * share;
        weight += share;
    }
    [[nodiscard]] Rgba8 with_alpha(std::uint8_t alpha) const {
        Rgba8 colour = weight > 0 ? to_rgba8(Vec3{sum / weight}) : Rgba8{};
        colour.a = alpha;
        return colour;
    }
};

/// A renderer's own output is opaque but for a few stray pixels.
bool has_foreground(const Image& image) {
    const auto open =
        std::ranges::count_if(image.pixels, [](Rgba8 pixel) { return pixel.a < masking_alpha; });
    return std::size_t(open) * 100 > image.pixels.size();
}

/// A foreground pixel takes no colour from behind it, or actors would wear that as a fringe.
Rgba8 filter_pixel(const Image& image, const Fit& fit, IVec2 pixel, bool masked) {
    MeanColour all, front;
    const auto& [across, down] = fit;
    const double right = std::min<double>(across.at(pixel.x + 1), image.width);
    const double bottom = std::min<double>(down.at(pixel.y + 1), image.height);
    for (int y = std::max(int(down.at(pixel.y)), 0); y < bottom; ++y) {
        for (int x = int(across.at(pixel.x)); x < right; ++x) {
            const Rgba8 colour = image.pixels[std::size_t(y) * image.width + x];
            const double share = across.share(pixel.x, x) * down.share(pixel.y, y);
            all.add(colour, share);
            if (masked && colour.a >= masking_alpha) front.add(colour, share);
        }
    }
    if (all.weight <= 0) return all.with_alpha(foreground_alpha);  // a black bar
    return front.weight * 2 > all.weight ? front.with_alpha(foreground_alpha) : all.with_alpha(0);
}

/// Picks and never averages: halfway between a pillar and the wall behind it there is nothing.
std::vector<float> pick_depth(const DepthImage& source, IVec2 size, double columns) {
    std::vector<float> depth(std::size_t(size.x) * size.y, infinity);
    const Fit fit{{source.width, source.height}, size, columns};
    for (int y = 0; y < size.y; ++y) {
        const int row = fit.down.middle(y);
        if (row < 0 || row >= source.height) continue;
        for (int x = 0; x < size.x; ++x) {
            const float metres =
                source.metres[std::size_t(row) * source.width + fit.across.middle(x)];
            if (metres > 0) depth[std::size_t(y) * size.x + x] = metres;
        }
    }
    return depth;
}

/// The gentler of the slopes on the two sides, so that an outline does not count as one.
float gentler_slope(float one_side, float depth, float other_side) {
    const float before = depth - one_side, after = other_side - depth;
    return before * after > 0 ? std::min(std::abs(before), std::abs(after)) : 0;
}

}  // namespace

void add_allowance(Plate& plate, const Mat4& projection) {
    if (plate.depth.empty()) return;
    constexpr float rug = 0.03f;  // metres
    // Snapping moves an actor by half a pixel of the view, which a wide plate has two to.
    const float snapping = plate.pan ? 1 : 0.5f;
    const auto depth_at = [&](int x, int y) {
        return plate.depth[std::size_t(std::clamp(y, 0, plate.height - 1)) * plate.width +
                           std::clamp(x, 0, plate.width - 1)];
    };
    for (int y = 0; y < plate.height; ++y) {
        for (int x = 0; x < plate.width; ++x) {
            std::uint8_t& alpha = plate.pixels[std::size_t(y) * plate.width + x].a;
            const float depth = depth_at(x, y);
            if (alpha == foreground_alpha || !std::isfinite(depth)) continue;
            const float slope = gentler_slope(depth_at(x - 1, y), depth, depth_at(x + 1, y)) +
                                gentler_slope(depth_at(x, y - 1), depth, depth_at(x, y + 1));
            const float pixel_metres = 2 * (projection[3][3] - projection[2][3] * depth) /
                                       (projection[1][1] * static_cast<float>(plate.height));
            const float share = slope * (snapping + rug / std::abs(pixel_metres)) / depth;
            alpha = static_cast<std::uint8_t>(
                std::min(127.0f, std::ceil(std::sqrt(share / allowance_share))));
        }
    }
}

Plate fit_plate(const SourcePlate& source, IVec2 size, double columns) {
    if (source.decode) return fit_plate(source.decode(), size, columns);
    const Image& image = *source.picture;
    const Fit fit{{image.width, image.height}, size, columns};
    const bool masked = has_foreground(image);
    Plate plate{.width = size.x, .height = size.y, .columns = static_cast<int>(columns)};
    plate.pixels.reserve(std::size_t(size.x) * size.y);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            plate.pixels.push_back(filter_pixel(image, fit, {x, y}, masked));
        }
    }
    if (!source.depth.metres.empty()) plate.depth = pick_depth(source.depth, size, columns);
    return plate;
}

}  // namespace murk
