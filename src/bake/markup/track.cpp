#include <algorithm>
#include <set>

#include "bake/geometry/splitter.hpp"
#include "bake/geometry/welder.hpp"
#include "bake/markup/entities.hpp"
#include "core/format.hpp"

namespace murk {
namespace {

using RibbonFace = std::array<std::uint32_t, 3>;

std::string in_blender(Vec3 point) {
    const auto tidy = [](float v) { return std::round(v * 100) / 100 + 0.0f; };
    return format_text("({}, {}, {}) in Blender", tidy(point.x), tidy(-point.z), tidy(point.y));
}

struct Chain {
    std::vector<std::uint32_t> order;
    bool looped = false;
};

/// Finds where the part of a track that `chain` covers comes nearest to the rest.
Vec3 gap_in(const std::vector<Vec3>& stops, const Chain& chain) {
    const std::set<std::uint32_t> covered(chain.order.begin(), chain.order.end());
    Vec3 gap;
    float least = infinity;
    for (std::uint32_t other = 0; other < stops.size(); ++other) {
        if (covered.contains(other)) continue;
        for (const std::uint32_t end : {chain.order.front(), chain.order.back()}) {
            if (const float apart = glm::distance(stops[end], stops[other]); apart < least) {
                least = apart;
                gap = stops[end];
            }
        }
    }
    return gap;
}

/// Puts `stops` in the order in which `links` join them.
Chain follow_links(const std::vector<Vec3>& stops, const std::set<Edge>& links,
                   const Place& place) {
    std::vector<std::vector<std::uint32_t>> neighbours(stops.size());
    for (const auto& [a, b] : links) {
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }
    for (std::size_t i = 0; i < stops.size(); ++i) {
        if (neighbours[i].size() <= 2) continue;
        throw ContentError{place, format_text("the track branches at {}; make it a single line of "
                                              "edges, or a ribbon one quad wide",
                                              in_blender(stops[i]))};
    }
    const auto end = std::ranges::find_if(neighbours, [](const auto& n) { return n.size() < 2; });
    Chain chain{{}, end == neighbours.end()};
    std::vector<bool> visited(stops.size());
    for (auto at = std::uint32_t(chain.looped ? 0 : end - neighbours.begin()); !visited[at];) {
        visited[at] = true;
        chain.order.push_back(at);
        for (const std::uint32_t next : neighbours[at]) {
            if (!visited[next]) at = next;
        }
    }
    if (chain.order.size() < stops.size()) {
        throw ContentError{place, format_text("the track is broken at {}; join its pieces there "
                                              "(Merge by Distance) or delete the stray one",
                                              in_blender(gap_in(stops, chain)))};
    }
    return chain;
}

Edge shared_edge(const RibbonFace& a, const RibbonFace& b) {
    std::vector<std::uint32_t> both;
    std::ranges::set_intersection(a, b, std::back_inserter(both));
    return {both[0], both[1]};
}

/// A strip of welded faces, one quad wide. Its inner edges are rungs and diagonals by turns.
struct Ribbon {
    const std::vector<Vec3>& points;
    std::vector<RibbonFace> faces;  // each with its points sorted

    [[nodiscard]] float length(Edge edge) const {
        return glm::distance(points[edge.first], points[edge.second]);
    }

    [[nodiscard]] Chain order(const Place& place) const {
        std::vector<Vec3> centres;
        std::map<Edge, std::uint32_t> first_on;
        std::set<Edge> links;
        for (const auto& [a, b, c] : faces) {
            const auto face = std::uint32_t(centres.size());
            centres.push_back(Triangle{points[a], points[b], points[c]}.centre());
            for (const Edge& edge : {Edge{a, b}, Edge{b, c}, Edge{a, c}}) {
                const auto [first, is_new] = first_on.try_emplace(edge, face);
                if (!is_new) links.emplace(first->second, face);
            }
        }
        return follow_links(centres, links, place);
    }

    /// Picks the last face's free edge that is clear of `rung`, or failing that the shorter.
    [[nodiscard]] Edge end_rung(const RibbonFace& face, Edge diagonal, Edge rung) const {
        const std::uint32_t tip = face[0] + face[1] + face[2] - diagonal.first - diagonal.second;
        const auto cost = [&](std::uint32_t p) {
            return std::pair{p == rung.first || p == rung.second, length({tip, p})};
        };
        return {tip,
                cost(diagonal.first) < cost(diagonal.second) ? diagonal.first : diagonal.second};
    }

    [[nodiscard]] std::vector<Edge> rungs(const Chain& chain) const {
        const std::size_t count = chain.order.size();
        std::vector<Edge> crossed;
        std::array<std::vector<Edge>, 2> alternate;
        std::array<float, 2> lengths{};
        for (std::size_t i = 0; i < (chain.looped ? count : count - 1); ++i) {
            crossed.push_back(
                shared_edge(faces[chain.order[i]], faces[chain.order[(i + 1) % count]]));
            alternate[i % 2].push_back(crossed.back());
            lengths[i % 2] += length(crossed.back());
        }
        const bool quads = count % 2 == 0;
        if (chain.looped) return quads ? alternate[lengths[0] < lengths[1] ? 0 : 1] : crossed;

        std::vector<Edge> found = quads ? alternate[1] : crossed;
        const Edge second = count > 2 ? crossed[1] : crossed[0];
        found.insert(found.begin(), end_rung(faces[chain.order.front()], crossed.front(), second));
        const Edge last_but_one = count > 2 ? crossed[count - 3] : found.front();
        found.push_back(end_rung(faces[chain.order.back()], crossed.back(), last_but_one));
        return found;
    }
};

/// The object's `edges` or `triangles`, as numbers of the welder's points in world space.
std::vector<std::uint32_t> welded_indices(const MarkedScene& marked, int node,
                                          std::vector<std::uint32_t> SourcePrimitive::*list,
                                          Welder& welder) {
    const Mat4& world = marked.scene().nodes[node].world;
    std::vector<std::uint32_t> numbers;
    for (const SourcePrimitive& primitive : marked.primitives(node)) {
        for (const std::uint32_t index : primitive.*list)
            numbers.push_back(welder.add(transform_point(world, primitive.positions[index])));
    }
    return numbers;
}

Track track_of_edges(const MarkedScene& marked, int node) {
    Welder welder;
    std::set<Edge> links;
    const auto ends = welded_indices(marked, node, &SourcePrimitive::edges, welder);
    for (std::size_t i = 0; i + 1 < ends.size(); i += 2) {
        if (ends[i] != ends[i + 1]) links.insert(edge_between(ends[i], ends[i + 1]));
    }
    if (links.empty()) return {};
    const Chain chain = follow_links(welder.points(), links, marked.place(node));
    Track track{{}, chain.looped};
    for (const std::uint32_t stop : chain.order) track.points.push_back(welder.points()[stop]);
    return track;
}

Track track_of_faces(const MarkedScene& marked, int node) {
    Welder welder;
    std::set<RibbonFace> faces;
    const auto corners = welded_indices(marked, node, &SourcePrimitive::triangles, welder);
    for (std::size_t i = 0; i + 2 < corners.size(); i += 3) {
        RibbonFace face{corners[i], corners[i + 1], corners[i + 2]};
        std::ranges::sort(face);
        if (face[0] != face[1] && face[1] != face[2]) faces.insert(face);
    }
    if (faces.size() < 2) return {};
    const Ribbon ribbon{welder.points(), {faces.begin(), faces.end()}};
    const Chain chain = ribbon.order(marked.place(node));
    Track track{{}, chain.looped};
    for (const auto& [a, b] : ribbon.rungs(chain)) {
        track.points.push_back((ribbon.points[a] + ribbon.points[b]) * 0.5f);
    }
    return track;
}

bool runs_backwards(const Track& track, const Placement& cart) {
    const std::vector<Vec3>& points = track.points;
    const auto away = [&](const Vec3& point) { return glm::distance(point, cart.position); };
    if (!track.looped) return away(points.back()) < away(points.front());
    Vec3 heading;
    float least = infinity;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec3 along = points[(i + 1) % points.size()] - points[i];
        const float t = glm::dot(cart.position - points[i], along) / length_squared(along);
        if (const float apart = away(points[i] + along * std::clamp(t, 0.0f, 1.0f));
            apart < least) {
            least = apart;
            heading = along;
        }
    }
    return glm::dot(heading, cart.rotation * Vec3{0, 0, -1}) < 0;
}

}  // namespace

Track read_track(const MarkedScene& marked, int node, const Placement& cart) {
    Track track = track_of_edges(marked, node);
    if (track.points.empty()) track = track_of_faces(marked, node);
    track.points.erase(std::unique(track.points.begin(), track.points.end()), track.points.end());
    if (track.points.size() < 2) {
        throw ContentError{marked.place(node),
                           "this track has no edges or faces in the file; export with Data > Mesh "
                           "> Loose Edges ticked, and convert a curve to a mesh first"};
    }
    if (runs_backwards(track, cart)) std::ranges::reverse(track.points);
    return track;
}

}  // namespace murk
