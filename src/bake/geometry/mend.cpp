#include "bake/geometry/mend.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "bake/geometry/blocks.hpp"
#include "bake/geometry/point_tree.hpp"
#include "bake/geometry/splitter.hpp"
#include "bake/geometry/welder.hpp"

namespace murk {
namespace {

/// Finer for something tiny, whose detail would otherwise be welded away.
float tolerance_for(const Surface& surface) {
    Aabb bounds;
    for (const Vec3& point : surface.points) bounds.add(point);
    return std::clamp(largest_of(bounds.size()) * 2e-4f, 1e-6f, weld_distance);
}

/// `unwanted` has a flag for each face.
void drop_faces(Surface& surface, const std::vector<std::uint8_t>& unwanted) {
    std::size_t kept = std::ranges::find(unwanted, 1) - unwanted.begin();
    for (std::size_t f = kept; f < unwanted.size(); ++f) {
        if (!unwanted[f]) surface.faces[kept++] = surface.faces[f];
    }
    surface.faces.resize(kept);
}

void drop_collapsed(Surface& surface) {
    std::vector<std::uint8_t> collapsed(surface.faces.size());
    parallel_each(collapsed.size(), quick_block,
                  [&](std::size_t f) { collapsed[f] = surface.faces[f].collapsed(); });
    drop_faces(surface, collapsed);
}

int corner_at(const Face& face, std::size_t point) {
    return face.point(0) == point ? 0 : (face.point(1) == point ? 1 : 2);
}

/// A duplicate that was never moved off its original would only flicker against it.
void drop_duplicates(Surface& surface) {
    const FacesAtPoints faces_at{surface};
    std::vector<std::uint8_t> repeated(surface.faces.size());
    parallel_blocks(surface.points.size(), quick_block, [&](std::size_t first, std::size_t last) {
        // Each face is looked at from its lowest point: its other two, its material, its number.
        std::vector<std::pair<std::array<std::uint32_t, 3>, std::uint32_t>> keys;
        for (std::size_t point = first; point < last; ++point) {
            keys.clear();
            for (const std::uint32_t f : faces_at[point]) {
                const Face& face = surface.faces[f];
                const int corner = corner_at(face, point);
                const std::uint32_t next = face.point(corner + 1), other = face.point(corner + 2);
                if (point < std::min(next, other))
                    keys.push_back({{next, other, face.material}, f});
            }
            std::ranges::sort(keys);
            for (std::size_t i = 1; i < keys.size(); ++i) {
                if (keys[i].first == keys[i - 1].first) repeated[keys[i].second] = 1;
            }
        }
    });
    drop_faces(surface, repeated);
}

void weld(Surface& surface, float tolerance) {
    constexpr std::uint32_t unseen = ~0u;
    std::vector<Vec3> used;  // in the order first met
    used.reserve(surface.points.size());
    std::vector<std::uint32_t> places(surface.points.size(), unseen);
    for (const Face& face : surface.faces) {
        for (const Corner& corner : face.corners) {
            if (places[corner.point] != unseen) continue;
            places[corner.point] = std::uint32_t(used.size());
            used.push_back(surface.points[corner.point]);
        }
    }
    Welder welder{tolerance, used.size()};
    const std::vector<std::uint32_t> numbers = welder.add(used);
    std::vector<std::uint8_t> collapsed(surface.faces.size());
    parallel_each(collapsed.size(), quick_block, [&](std::size_t f) {
        for (Corner& corner : surface.faces[f].corners)
            corner.point = numbers[places[corner.point]];
        collapsed[f] = surface.faces[f].collapsed();
    });
    surface.points = welder.points();
    drop_faces(surface, collapsed);
}

/// In order, the edges whose lower point is flagged in `wanted`.
std::vector<Edge> edges_from(const Surface& surface, const FacesAtPoints& faces_at,
                             const std::vector<std::uint8_t>& wanted) {
    std::vector<std::vector<Edge>> blocks(wanted.size() / quick_block + 1);
    parallel_blocks(wanted.size(), quick_block, [&](std::size_t first, std::size_t last) {
        std::vector<Edge> edges;
        std::vector<std::uint32_t> ends;
        for (auto point = std::uint32_t(first); point < last; ++point) {
            if (!wanted[point]) continue;
            ends.clear();
            for (const std::uint32_t face : faces_at[point]) {
                for (const Corner& corner : surface.faces[face].corners) {
                    if (corner.point > point) ends.push_back(corner.point);
                }
            }
            std::ranges::sort(ends);
            for (std::size_t i = 0; i < ends.size(); ++i) {
                if (i == 0 || ends[i] != ends[i - 1]) edges.emplace_back(point, ends[i]);
            }
        }
        blocks[first / quick_block] = std::move(edges);
    });
    std::vector<Edge> all;
    all.reserve(std::transform_reduce(blocks.begin(), blocks.end(), std::size_t{0}, std::plus{},
                                      [](const auto& block) { return block.size(); }));
    for (const std::vector<Edge>& block : blocks) all.insert(all.end(), block.begin(), block.end());
    return all;
}

struct Junction {
    Edge edge;
    std::vector<std::uint32_t> stops;
};

/// Those of `edges` that have points on them.
std::vector<Junction> junctions_among(std::span<const Edge> edges, const Surface& surface,
                                      const PointTree& tree, float tolerance) {
    constexpr std::size_t neighbours = 24;  // edges in a row, which are mostly near one another
    std::vector<Junction> found;
    std::vector<PointTree::Line> lines;
    for (; !edges.empty(); edges = edges.subspan(lines.size())) {
        lines.clear();
        for (const auto& [from, to] : edges.first(std::min(neighbours, edges.size()))) {
            const Vec3 a = surface.points[from], b = surface.points[to];
            const float rounding = largest_of(glm::max(glm::abs(a), glm::abs(b))) * 1.2e-7f;
            lines.push_back({a, b, tolerance + rounding});
        }
        tree.find_stops(lines);
        for (std::size_t i = 0; i < lines.size(); ++i) {
            if (!lines[i].stops.empty()) found.push_back({edges[i], std::move(lines[i].stops)});
        }
    }
    return found;
}

/// `stops` lie in order from `from` to `to`.
void split_at(Splitter& splitter, std::uint32_t from, std::uint32_t to,
              std::span<const std::uint32_t> stops) {
    if (stops.empty()) return;
    const std::size_t middle = stops.size() / 2;
    splitter.split(edge_between(from, to), stops[middle]);
    split_at(splitter, from, stops[middle], stops.first(middle));
    split_at(splitter, stops[middle], to, stops.subspan(middle + 1));
}

/// False if it gave up at `most_faces`.
bool split_edges(std::span<const Edge> edges, Splitter& splitter, const Surface& surface,
                 const PointTree& tree, float tolerance, std::size_t most_faces) {
    // Few at first, so that a heap of faces on one line is soon given up.
    constexpr std::size_t block = 480, most_blocks = 128;
    for (std::size_t blocks = 8; !edges.empty(); blocks = std::min(blocks * 2, most_blocks)) {
        const std::size_t count = std::min(blocks * block, edges.size());
        std::vector<std::vector<Junction>> found(blocks);
        parallel_blocks(count, block, [&](std::size_t first, std::size_t last) {
            found[first / block] =
                junctions_among(edges.subspan(first, last - first), surface, tree, tolerance);
        });
        for (const std::vector<Junction>& some : found) {
            for (const auto& [edge, stops] : some) {
                if (surface.faces.size() > most_faces) return false;
                split_at(splitter, edge.first, edge.second, stops);
            }
        }
        edges = edges.subspan(count);
    }
    return true;
}

void split_junctions(Surface& surface, float tolerance) {
    // A split makes new edges, which may meet points in their turn. The limits are for a heap of
    // overlapping faces, where that would go on and on.
    constexpr int most_rounds = 8;
    const std::size_t most_faces = surface.faces.size() * 3 + 10'000;

    const PointTree tree{surface.points};
    Splitter splitter{surface};
    std::vector<std::uint8_t> unchecked(surface.points.size(), 1);
    for (int round = 0; round < most_rounds; ++round) {
        const std::vector<Edge> edges = edges_from(surface, splitter.faces_at(), unchecked);
        if (!split_edges(edges, splitter, surface, tree, tolerance, most_faces)) return;
        const std::vector<std::uint32_t> changed = splitter.take_changed();
        if (changed.empty()) return;
        std::ranges::fill(unchecked, 0);
        for (const std::uint32_t face : changed) {
            for (int i = 0; i < 3; ++i) unchecked[edge_of(surface.faces[face], i).first] = 1;
        }
    }
}

}  // namespace

void mend(Surface& surface) {
    if (surface.faces.empty()) return;
    const float tolerance = tolerance_for(surface);
    weld(surface, tolerance);
    drop_duplicates(surface);
    split_junctions(surface, tolerance * 0.7f);
    drop_collapsed(surface);
}

}  // namespace murk
