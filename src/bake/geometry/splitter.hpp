#pragma once

#include <utility>

#include "bake/geometry/faces_at_points.hpp"

namespace murk {

/// Two points, the lower number first.
using Edge = std::pair<std::uint32_t, std::uint32_t>;

inline Edge edge_between(std::uint32_t a, std::uint32_t b) {
    return a < b ? Edge{a, b} : Edge{b, a};
}

/// The edge from that corner to the next.
inline Edge edge_of(const Face& face, int corner) {
    return edge_between(face.point(corner), face.point(corner + 1));
}

inline float length_of(const Surface& surface, Edge edge) {
    return glm::distance(surface.points[edge.first], surface.points[edge.second]);
}

Edge longest_edge(const Surface& surface, const Face& face);

/// Splits an edge in every face that has it, so that no split can open a crack.
class Splitter {
public:
    explicit Splitter(Surface& surface) : Splitter(surface, FacesAtPoints{surface}) {}
    Splitter(Surface& surface, FacesAtPoints faces_at)
        : surface_(surface), faces_at_(std::move(faces_at)) {}

    std::uint32_t add_point(Vec3 position);
    /// A face whose third corner is `point` is left collapsed, for the caller to remove.
    void split(Edge edge, std::uint32_t point);
    /// Halves the face's longest edge. Neighbours with a much longer edge have that halved first,
    /// which keeps slivers from forming.
    void bisect(std::uint32_t face);
    /// The faces made or changed since the last call, in order.
    std::vector<std::uint32_t> take_changed();
    [[nodiscard]] const FacesAtPoints& faces_at() const { return faces_at_; }

private:
    /// Good until the next call.
    const std::vector<std::uint32_t>& faces_on(Edge edge);
    void split_face(std::uint32_t index, Edge edge, std::uint32_t point);

    Surface& surface_;
    FacesAtPoints faces_at_;
    std::vector<std::uint32_t> changed_;
    std::vector<std::uint32_t> on_edge_;
};

/// Halves edges, longest first, until none is over `limit` or `budget` faces have been added.
void split_long_edges(Surface& surface, float limit, std::size_t budget);

}  // namespace murk
