#include "bake/geometry/splitter.hpp"

#include <algorithm>
#include <queue>

#include "bake/geometry/blocks.hpp"

namespace murk {
namespace {

/// At `point`, which lies between the face's corners `first` and `second`.
Corner corner_between(const Surface& surface, const Face& face, int first, int second,
                      std::uint32_t point) {
    const Corner a = surface.corner(face, first), b = surface.corner(face, second);
    const glm::dvec3 from{surface.points[face.point(first)]};
    const glm::dvec3 along = glm::dvec3{surface.points[face.point(second)]} - from;
    const double squared = glm::dot(along, along);
    const double t =
        squared > 0 ? glm::dot(glm::dvec3{surface.points[point]} - from, along) / squared : 0;
    return {a.uv + (b.uv - a.uv) * t,
            normalize_or(a.normal + (b.normal - a.normal) * float(t), a.normal),
            a.paint + (b.paint - a.paint) * float(t)};
}

}  // namespace

Edge longest_edge(const Surface& surface, const Face& face) {
    return std::max({edge_of(face, 0), edge_of(face, 1), edge_of(face, 2)},
                    [&](Edge a, Edge b) { return length_of(surface, a) < length_of(surface, b); });
}

std::uint32_t Splitter::add_point(Vec3 position) {
    surface_.points.push_back(position);
    faces_at_.add_point();
    return std::uint32_t(surface_.points.size() - 1);
}

const std::vector<std::uint32_t>& Splitter::faces_on(Edge edge) {
    auto [quiet, busy] = edge;
    if (faces_at_[quiet].size() > faces_at_[busy].size()) std::swap(quiet, busy);
    on_edge_.clear();
    for (const std::uint32_t f : faces_at_[quiet]) {
        const Face& face = surface_.faces[f];
        if (face.point(0) == busy || face.point(1) == busy || face.point(2) == busy) {
            on_edge_.push_back(f);
        }
    }
    return on_edge_;
}

void Splitter::split(Edge edge, std::uint32_t point) {
    for (const std::uint32_t face : faces_on(edge)) split_face(face, edge, point);
}

void Splitter::split_face(std::uint32_t index, Edge edge, std::uint32_t point) {
    Face& face = surface_.faces[index];
    int start = 0;
    while (edge_of(face, start) != edge) ++start;
    const int end = (start + 1) % 3;
    const std::uint32_t apex = face.point(start + 2);
    if (apex == point) {
        for (const std::uint32_t old : face.points) faces_at_.remove(old, index);
        face.points.fill(point);
        return;
    }
    // Always from the lower point, so that both sides of the edge get the very same values.
    const bool forwards = face.point(start) == edge.first;
    const std::uint32_t middle = surface_.add_corner(
        corner_between(surface_, face, forwards ? start : end, forwards ? end : start, point));
    const auto added = std::uint32_t(surface_.faces.size());
    faces_at_.replace(face.point(end), index, added);
    faces_at_.add(apex, added);
    faces_at_.add(point, index);
    faces_at_.add(point, added);
    changed_.insert(changed_.end(), {index, added});

    Face other = face;
    other.points[start] = face.points[end] = point;
    other.corners[start] = face.corners[end] = middle;
    surface_.faces.push_back(other);
}

void Splitter::bisect(std::uint32_t face) {
    constexpr float much_longer = 1.25f;
    std::vector<Edge> waiting{longest_edge(surface_, surface_.faces[face])};
    while (!waiting.empty()) {
        const Edge edge = waiting.back();
        for (const std::uint32_t neighbour : faces_on(edge)) {
            const Edge longest = longest_edge(surface_, surface_.faces[neighbour]);
            if (length_of(surface_, longest) > length_of(surface_, edge) * much_longer) {
                waiting.push_back(longest);
                break;
            }
        }
        if (waiting.back() != edge) continue;
        split(edge, add_point((surface_.points[edge.first] + surface_.points[edge.second]) * 0.5f));
        waiting.pop_back();
    }
}

std::vector<std::uint32_t> Splitter::take_changed() {
    std::ranges::sort(changed_);
    changed_.erase(std::unique(changed_.begin(), changed_.end()), changed_.end());
    return std::exchange(changed_, {});
}

void split_long_edges(Surface& surface, float limit, std::size_t budget) {
    const auto span_of = [&](std::uint32_t face) {
        return length_of(surface, longest_edge(surface, surface.faces[face]));
    };
    std::priority_queue<std::pair<float, std::uint32_t>> queue;
    const auto consider = [&](std::uint32_t face, float span) {
        constexpr float rounding = 1.0001f;
        if (span > limit * rounding) queue.emplace(span, face);
    };
    Bulk<float> spans(surface.faces.size());
    FacesAtPoints faces_at;
    both_at_once(
        spans.size(), [&] { faces_at = FacesAtPoints{surface}; },
        [&] {
            parallel_each(spans.size(), quick_block,
                          [&](std::size_t face) { spans[face] = span_of(std::uint32_t(face)); });
            for (std::uint32_t face = 0; face < spans.size(); ++face) consider(face, spans[face]);
        });

    Splitter splitter{surface, std::move(faces_at)};
    const std::size_t most = surface.faces.size() + budget;
    while (!queue.empty() && surface.faces.size() < most) {
        const auto [span, face] = queue.top();
        queue.pop();
        if (span != span_of(face)) continue;
        splitter.bisect(face);
        for (const std::uint32_t changed : splitter.take_changed())
            consider(changed, span_of(changed));
    }
}

}  // namespace murk
