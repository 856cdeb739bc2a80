#include <algorithm>
#include <span>

#include "bake/geometry/blocks.hpp"
#include "bake/geometry/mend.hpp"

namespace murk {
namespace {

using EdgeRuns = std::vector<std::vector<Edge>>;

/// In order, the edges whose lower point is flagged in `wanted`.
EdgeRuns edges_from(const Surface& surface, const FacesAtPoints& faces_at,
                    const std::vector<std::uint8_t>& wanted) {
    EdgeRuns runs((wanted.size() + quick_block - 1) / quick_block);
    parallel_blocks(wanted.size(), quick_block, [&](std::size_t first, std::size_t last) {
        std::vector<Edge> edges;
        std::vector<std::uint32_t> ends;
        for (auto point = std::uint32_t(first); point < last; ++point) {
            if (!wanted[point]) continue;
            ends.resize(std::max(ends.size(), faces_at[point].size() * 3));
            auto end = ends.begin();
            for (const std::uint32_t face : faces_at[point]) {
                for (const std::uint32_t other : surface.faces[face].points) {
                    *end = other;
                    end += other > point ? 1 : 0;
                }
            }
            std::sort(ends.begin(), end);
            std::for_each(ends.begin(), std::unique(ends.begin(), end),
                          [&](std::uint32_t other) { edges.emplace_back(point, other); });
        }
        runs[first / quick_block].assign(edges.begin(), edges.end());
    });
    return runs;
}

/// Divides the edges into jobs, each for one core.
std::vector<std::span<const Edge>> jobs_in(const EdgeRuns& runs) {
    constexpr std::size_t most = 480;
    std::vector<std::span<const Edge>> jobs;
    for (std::span<const Edge> rest : runs) {
        for (; !rest.empty(); rest = rest.subspan(jobs.back().size()))
            jobs.push_back(rest.first(std::min(most, rest.size())));
    }
    return jobs;
}

struct Junction {
    Edge edge;
    std::vector<std::uint32_t> stops;
};

/// Those of `edges` that have points on them.
std::vector<Junction> junctions_among(std::span<const Edge> edges, std::span<const Vec3> points,
                                      const PointTree& tree, float tolerance) {
    constexpr std::size_t neighbours = 24;  // edges in a row, which are mostly near one another
    std::vector<Junction> found;
    std::vector<PointTree::Line> lines;
    for (; !edges.empty(); edges = edges.subspan(lines.size())) {
        lines.clear();
        for (const auto& [from, to] : edges.first(std::min(neighbours, edges.size()))) {
            const Vec3 a = points[from], b = points[to];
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
bool split_edges(const EdgeRuns& edges, Splitter& splitter, const Surface& surface,
                 const PointTree& tree, float tolerance, std::size_t most_faces) {
    const std::vector<std::span<const Edge>> jobs = jobs_in(edges);
    std::vector<std::vector<Junction>> earlier;
    bool gave_up = false;
    const auto split_earlier = [&] {
        for (const std::vector<Junction>& some : earlier) {
            for (const auto& [edge, stops] : some) {
                gave_up = surface.faces.size() > most_faces;
                if (gave_up) return;
                split_at(splitter, edge.first, edge.second, stops);
            }
        }
    };
    // Few at first, so that a heap of faces on one line is soon given up.
    constexpr std::size_t least_at_once = 4, most_at_once = 256;
    for (std::size_t done = 0; done < jobs.size() && !gave_up; done += earlier.size()) {
        std::vector<std::vector<Junction>> found(
            std::min(std::clamp(done, least_at_once, most_at_once), jobs.size() - done));
        // Splitting moves no point and searching looks at no face, so one core can split meanwhile.
        const std::size_t splitting = earlier.empty() ? 0 : 1;
        parallel_for(splitting + found.size(), [&](std::size_t i) {
            if (i < splitting) return split_earlier();
            i -= splitting;
            found[i] = junctions_among(jobs[done + i], surface.points, tree, tolerance);
        });
        earlier = std::move(found);
    }
    split_earlier();
    return !gave_up;
}

}  // namespace

void split_junctions(const Surface& surface, Splitter& splitter, const PointTree& tree,
                     float tolerance) {
    // A split makes new edges, which may meet points in their turn. The limits are for a heap of
    // overlapping faces, where that would go on and on.
    constexpr int most_rounds = 8;
    const std::size_t most_faces = surface.faces.size() * 3 + 10'000;

    std::vector<std::uint8_t> unchecked(surface.points.size(), 1);
    for (int round = 0; round < most_rounds; ++round) {
        const EdgeRuns edges = edges_from(surface, splitter.faces_at(), unchecked);
        if (!split_edges(edges, splitter, surface, tree, tolerance, most_faces)) return;
        const std::vector<std::uint32_t> changed = splitter.take_changed();
        if (changed.empty()) return;
        std::ranges::fill(unchecked, 0);
        for (const std::uint32_t face : changed) {
            for (int i = 0; i < 3; ++i) unchecked[edge_of(surface.faces[face], i).first] = 1;
        }
    }
}

}  // namespace murk
