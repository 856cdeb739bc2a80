#include "bake/geometry/mend.hpp"

#include <algorithm>
#include <utility>

#include "bake/geometry/blocks.hpp"
#include "bake/geometry/welder.hpp"

namespace murk {
namespace {

/// Finer for something tiny, whose detail would otherwise be welded away.
float tolerance_for(const Surface& surface) {
    return std::clamp(largest_of(surface.bounds().size()) * 2e-4f, 1e-6f, weld_distance);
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

/// A duplicate that was never moved off its original would only flicker against it. Gives
/// the lists of what is left.
FacesAtPoints drop_duplicates(Surface& surface) {
    FacesAtPoints faces_at{surface};
    std::vector<std::uint8_t> repeated(surface.faces.size());
    parallel_blocks(surface.points.size(), quick_block, [&](std::size_t first, std::size_t last) {
        // Each face is looked at from its lowest point: its other two, its material and its
        // condition, and then its number.
        std::vector<std::pair<std::array<std::uint32_t, 4>, std::uint32_t>> keys;
        for (std::size_t point = first; point < last; ++point) {
            keys.clear();
            for (const std::uint32_t f : faces_at[point]) {
                const Face& face = surface.faces[f];
                const int corner = corner_at(face, point);
                const std::uint32_t next = face.point(corner + 1), other = face.point(corner + 2);
                if (point < std::min(next, other))
                    keys.push_back({{next, other, face.material, face.condition}, f});
            }
            std::ranges::sort(keys);
            for (std::size_t i = 1; i < keys.size(); ++i) {
                if (keys[i].first == keys[i - 1].first) repeated[keys[i].second] = 1;
            }
        }
    });
    if (std::ranges::find(repeated, 1) == repeated.end()) return faces_at;
    drop_faces(surface, repeated);
    return FacesAtPoints{surface};
}

void weld(Surface& surface, float tolerance) {
    constexpr std::uint32_t unseen = ~0u;
    std::vector<Vec3> used;  // in the order first met
    used.reserve(surface.points.size());
    std::vector<std::uint32_t> places(surface.points.size(), unseen);
    for (const Face& face : surface.faces) {
        for (const std::uint32_t point : face.points) {
            if (places[point] != unseen) continue;
            places[point] = std::uint32_t(used.size());
            used.push_back(surface.points[point]);
        }
    }
    Welder welder{tolerance, used.size()};
    const Bulk<std::uint32_t> numbers = welder.add(used);
    std::vector<std::uint8_t> collapsed(surface.faces.size());
    parallel_each(collapsed.size(), quick_block, [&](std::size_t f) {
        for (std::uint32_t& point : surface.faces[f].points) point = numbers[places[point]];
        collapsed[f] = surface.faces[f].collapsed();
    });
    surface.points = welder.points();
    drop_faces(surface, collapsed);
}

}  // namespace

void mend(Surface& surface) {
    if (surface.faces.empty()) return;
    const float tolerance = tolerance_for(surface);
    weld(surface, tolerance);
    FacesAtPoints faces_at;
    PointTree tree;
    both_at_once(
        surface.faces.size(), [&] { faces_at = drop_duplicates(surface); },
        [&] { tree = PointTree{surface.points}; });
    Splitter splitter{surface, std::move(faces_at)};
    split_junctions(surface, splitter, tree, tolerance * 0.7f);
    drop_collapsed(surface);
}

}  // namespace murk
