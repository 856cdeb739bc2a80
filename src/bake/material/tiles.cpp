#include "bake/material/tiles.hpp"

#include <algorithm>
#include <numeric>

namespace murk {
namespace {

/// For each vertex, the first of its island. Triangles join their vertices, and so does lying at
/// one place with one UV, as the corners of flat faces do.
std::vector<std::uint32_t> uv_islands(const SourcePrimitive& primitive) {
    std::vector<std::uint32_t> leaders(primitive.positions.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leader = [&](std::uint32_t i) {
        while (leaders[i] != i) i = leaders[i] = leaders[leaders[i]];
        return i;
    };
    const auto join = [&](std::uint32_t a, std::uint32_t b) {
        const std::uint32_t first = leader(a), second = leader(b);
        leaders[std::max(first, second)] = std::min(first, second);
    };
    const auto key = [&](std::uint32_t i) {
        const Vec3 at = primitive.positions[i];
        return std::array{at.x, at.y, at.z, primitive.uvs[i].x, primitive.uvs[i].y};
    };
    std::vector<std::uint32_t> order = leaders;
    std::ranges::sort(order, {}, key);
    for (std::size_t i = 1; i < order.size(); ++i) {
        if (key(order[i - 1]) == key(order[i])) join(order[i - 1], order[i]);
    }
    for (std::size_t i = 0; i < primitive.triangles.size(); ++i)
        join(primitive.triangles[i], primitive.triangles[i - i % 3]);
    for (std::uint32_t i = 0; i < leaders.size(); ++i) leaders[i] = leader(i);
    return leaders;
}

/// An island that crosses the image's edge takes all of that axis.
ImageTile tile_around(Vec2 low, Vec2 high, IVec2 size) {
    constexpr double slack = 0.25;  // pixels by which UVs placed by hand may overshoot
    ImageTile tile{{0, 0}, size};
    for (int axis = 0; axis < 2; ++axis) {
        const double side = size[axis], from = low[axis] * side, to = high[axis] * side;
        const double first = std::floor(std::min(from + slack, (from + to) / 2));
        const double last = std::max(std::ceil(to - slack), first + 1);
        const double repeat = std::floor(first / side) * side;
        if (last - repeat > side || std::abs(first) > 1e9) continue;
        tile.low[axis] = int(first - repeat);
        tile.high[axis] = int(last - repeat);
    }
    return tile;
}

bool tiles_overlap(const ImageTile& a, const ImageTile& b) {
    return glm::all(glm::lessThan(glm::max(a.low, b.low), glm::min(a.high, b.high)));
}

void add_tile(std::vector<ImageTile>& tiles, ImageTile tile) {
    for (std::size_t i = 0; i < tiles.size();) {
        if (!tiles_overlap(tile, tiles[i])) {
            ++i;
            continue;
        }
        tile = {glm::min(tile.low, tiles[i].low), glm::max(tile.high, tiles[i].high)};
        if (tile == tiles[i]) return;
        tiles.erase(tiles.begin() + std::ptrdiff_t(i));
        i = 0;
    }
    tiles.push_back(tile);
}

}  // namespace

std::vector<ImageTile> find_tiles(const std::set<const SourcePrimitive*>& primitives, IVec2 size) {
    constexpr std::size_t most_tiles = 4096;  // joining takes time as the square of this
    std::set<std::array<int, 4>> boxes;       // in an order that owes nothing to the pointers'
    const ImageTile whole{{0, 0}, size};
    for (const SourcePrimitive* primitive : primitives) {
        if (primitive->uvs.empty()) continue;
        const std::vector<std::uint32_t> islands = uv_islands(*primitive);
        std::vector<Vec2> lows(islands.size(), Vec2{infinity}),
            highs(islands.size(), Vec2{-infinity});
        for (const std::uint32_t i : primitive->triangles) {
            lows[islands[i]] = glm::min(lows[islands[i]], primitive->uvs[i]);
            highs[islands[i]] = glm::max(highs[islands[i]], primitive->uvs[i]);
        }
        for (std::size_t i = 0; i < islands.size(); ++i) {
            if (lows[i].x > highs[i].x) continue;
            const ImageTile tile = tile_around(lows[i], highs[i], size);
            if (tile == whole) return {};
            boxes.insert({tile.low.y, tile.low.x, tile.high.y, tile.high.x});
        }
    }
    std::vector<ImageTile> tiles;
    for (const auto& [top, left, bottom, right] : boxes) {
        add_tile(tiles, {{left, top}, {right, bottom}});
        if (tiles.size() > most_tiles) return {};
    }
    if (tiles == std::vector{whole}) return {};
    return tiles;
}

TileFit::TileFit(const std::vector<ImageTile>& tiles, IVec2 size, IVec2 shrunk)
    : size_(size), shrunk_(shrunk) {
    for (int axis = 0; axis < 2; ++axis) {
        std::set<std::int64_t> edges{0, size[axis]};
        for (const ImageTile& tile : tiles) {
            // Both edges of a tile that is narrower than a texel would move to one place.
            if (std::int64_t{tile.high[axis] - tile.low[axis]} * shrunk[axis] >= size[axis])
                edges.insert({tile.low[axis], tile.high[axis]});
        }
        const auto fits = [&](std::int64_t edge) { return edge * shrunk[axis] % size[axis] == 0; };
        if (std::ranges::all_of(edges, fits)) continue;
        for (const std::int64_t edge : edges) {
            const std::int64_t texel = (edge * shrunk[axis] + size[axis] / 2) / size[axis];
            edges_[axis].emplace_back(float(edge) / float(size[axis]),
                                      float(texel) / float(shrunk[axis]));
        }
    }
}

float TileFit::moved(int axis, float at) const {
    const std::vector<Vec2>& edges = edges_[axis];
    if (edges.empty()) return at;
    const float repeat = std::floor(at);
    const auto above = std::upper_bound(edges.begin() + 1, edges.end() - 1, at - repeat,
                                        [](float value, Vec2 edge) { return value < edge.x; });
    const Vec2 low = *(above - 1), high = *above;
    return repeat + glm::mix(low.y, high.y, (at - repeat - low.x) / (high.x - low.x));
}

Vec2 TileFit::operator()(Vec2 uv) const {
    return {moved(0, uv.x), moved(1, uv.y)};
}

ImageTile TileFit::shrunk(const ImageTile& tile) const {
    const Vec2 low = (*this)(Vec2{tile.low} / Vec2{size_}) * Vec2{shrunk_};
    const Vec2 high = (*this)(Vec2{tile.high} / Vec2{size_}) * Vec2{shrunk_};
    ImageTile texels{IVec2{glm::round(low)}, IVec2{glm::round(high)}};
    for (int axis = 0; axis < 2; ++axis) {
        if (texels.high[axis] > texels.low[axis]) continue;
        texels.low[axis] = std::min(int((low[axis] + high[axis]) / 2), shrunk_[axis] - 1);
        texels.high[axis] = texels.low[axis] + 1;
    }
    return texels;
}

}  // namespace murk
