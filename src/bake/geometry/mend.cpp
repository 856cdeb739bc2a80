#include "bake/geometry/mend.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <span>

#include "bake/geometry/point_tree.hpp"
#include "bake/geometry/splitter.hpp"
#include "bake/geometry/welder.hpp"
#include "core/parallel.hpp"

namespace murk {
namespace {

/// Finer for something tiny, whose detail would otherwise be welded away.
float tolerance_for(const Surface& surface) {
    Aabb bounds;
    for (const Vec3& point : surface.points) bounds.add(point);
    return std::clamp(largest_of(bounds.size()) * 2e-4f, 1e-6f, weld_distance);
}

void drop_collapsed(Surface& surface) {
    std::erase_if(surface.faces, [](const Face& face) { return face.collapsed(); });
}

/// A duplicate that was never moved off its original would only flicker against it.
void drop_duplicates(Surface& surface) {
    std::set<std::array<std::uint32_t, 4>> seen;
    std::erase_if(surface.faces, [&](const Face& face) {
        std::array key{face.point(0), face.point(1), face.point(2), face.material};
        std::rotate(key.begin(), std::min_element(key.begin(), key.end() - 1), key.end() - 1);
        return !seen.insert(key).second;
    });
}

void weld(Surface& surface, float tolerance) {
    constexpr std::uint32_t unseen = ~0u;
    Welder welder{tolerance};
    std::vector<std::uint32_t> numbers(surface.points.size(), unseen);
    for (Face& face : surface.faces) {
        for (Corner& corner : face.corners) {
            std::uint32_t& number = numbers[corner.point];
            if (number == unseen) number = welder.add(surface.points[corner.point]);
            corner.point = number;
        }
    }
    surface.points = welder.points();
    drop_collapsed(surface);
}

std::vector<Edge> edges_of(const Surface& surface, const std::vector<std::uint32_t>& faces) {
    std::vector<Edge> edges;
    for (const std::uint32_t face : faces) {
        if (surface.faces[face].collapsed()) continue;
        for (int i = 0; i < 3; ++i) edges.push_back(edge_of(surface.faces[face], i));
    }
    std::ranges::sort(edges);
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    return edges;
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

void split_junctions(Surface& surface, float tolerance) {
    // A split makes new edges, which may meet points in their turn. The limits are for a heap of
    // overlapping faces, where that would go on and on.
    constexpr int most_rounds = 8;
    constexpr std::size_t edges_at_once = 1 << 12;
    const std::size_t most_faces = surface.faces.size() * 3 + 10'000;

    const PointTree tree{surface.points};
    Splitter splitter{surface};
    std::vector<std::uint32_t> faces(surface.faces.size());
    std::iota(faces.begin(), faces.end(), 0u);
    for (int round = 0; round < most_rounds && !faces.empty(); ++round) {
        const std::vector<Edge> all = edges_of(surface, faces);
        for (std::size_t first = 0; first < all.size(); first += edges_at_once) {
            const auto edges =
                std::span{all}.subspan(first, std::min(edges_at_once, all.size() - first));
            std::vector<std::vector<std::uint32_t>> stops(edges.size());
            parallel_for(edges.size(), [&](std::size_t i) {
                const Vec3 a = surface.points[edges[i].first], b = surface.points[edges[i].second];
                const float rounding = largest_of(glm::max(glm::abs(a), glm::abs(b))) * 1.2e-7f;
                stops[i] = tree.between(a, b, tolerance + rounding);
            });
            for (std::size_t i = 0; i < edges.size(); ++i) {
                if (surface.faces.size() > most_faces) return;
                split_at(splitter, edges[i].first, edges[i].second, stops[i]);
            }
        }
        faces = splitter.take_changed();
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
