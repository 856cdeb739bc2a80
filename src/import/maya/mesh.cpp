#include "import/maya/graph.hpp"

namespace murk::maya {
namespace {

using Points = std::vector<glm::dvec3>;

/// In the order of Maya's vertices.
Points cube_corners(const Graph& graph, const Node& cube) {
    const glm::dvec3 axis = graph.vector(cube, "ax", glm::dvec3{0, 1, 0});
    if (axis.x != 0 || (axis.y != 0 && axis.z != 0)) return {};
    const glm::dvec3 size{graph.number(cube, "w", 1), graph.number(cube, "h", 1),
                          graph.number(cube, "d", 1)};
    Points corners;
    for (int i = 0; i < 8; ++i) {
        const glm::dvec3 corner = (glm::dvec3{i % 2, i >= 2 && i < 6, i < 4} - 0.5) * size;
        corners.push_back(axis.z == 0 ? corner : glm::dvec3{corner.x, -corner.z, corner.y});
    }
    return corners;
}

/// Freezing a transform puts a node between the cube and its mesh.
Points history_points(const Graph& graph, int source) {
    constexpr int longest_history = 100;
    glm::dmat4 frozen{1};
    for (int step = 0; source >= 0 && step < longest_history; ++step) {
        const Node& node = graph.nodes[source];
        if (node.type == "polyCube") {
            Points points = cube_corners(graph, node);
            for (glm::dvec3& point : points) point = frozen * glm::dvec4{point, 1};
            return points;
        }
        if (node.type != "transformGeometry") break;
        frozen *= graph.matrix(node, "txf");
        source = node.source_of("ig");
    }
    return {};
}

template <class Visit>
void visit_points(const Graph& graph, const Node& mesh, std::string_view key, Visit visit) {
    for (const Setting& setting : mesh.settings) {
        if (setting.name.key != key) continue;
        const std::vector<double> numbers = graph.numbers(mesh, setting);
        for (std::size_t i = 0; i + 2 < numbers.size(); i += 3) {
            visit(setting.name.first + i / 3,
                  glm::dvec3{numbers[i], numbers[i + 1], numbers[i + 2]});
        }
    }
}

}  // namespace

std::vector<glm::dvec3> mesh_points(const Graph& graph, const Node& mesh) {
    Points points = history_points(graph, mesh.source_of("i"));
    if (points.empty()) {
        visit_points(graph, mesh, "vt",
                     [&](std::size_t, const glm::dvec3& point) { points.push_back(point); });
    }
    // Moved vertices are saved apart. Beyond the corners of a divided cube they cannot be placed.
    bool lost = false;
    visit_points(graph, mesh, "pt", [&](std::size_t i, const glm::dvec3& tweak) {
        if (i < points.size()) points[i] += tweak;
        lost |= i >= points.size() && tweak != glm::dvec3{0};
    });
    return lost ? Points{} : points;
}

}  // namespace murk::maya
