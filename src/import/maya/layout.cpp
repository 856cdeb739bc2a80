#include "import/maya/layout.hpp"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

#include "import/room/camera.hpp"

namespace murk::maya {
namespace {

constexpr std::array<std::string_view, 6> rotate_orders{"xyz", "yzx", "zxy", "xzy", "yxz", "zyx"};

glm::dmat4 local_matrix(const Graph& graph, const Node& node) {
    const glm::dmat4 identity{1};
    const auto vector = [&](std::string_view key) {
        return graph.vector(node, key, glm::dvec3{0});
    };
    const auto move = [&](const glm::dvec3& by) { return glm::translate(identity, by); };
    const auto turn = [&](std::string_view key, std::string_view order) {
        return euler_turn(vector(key) * graph.degrees_per_unit, order);
    };
    const double order = graph.number(node, "ro", 0);
    if (order < 0 || order > 5) {
        throw ContentError{graph.place(node),
                           "its rotate order is not 0 to 5; save the scene again"};
    }
    const glm::dvec3 slant = vector("sh");
    glm::dmat4 shear = identity;
    shear[1][0] = slant.x;
    shear[2][0] = slant.y;
    shear[2][1] = slant.z;

    const glm::dmat4 turning = move(vector("rp") + vector("rpt")) * turn("jo", "xyz") *
                               turn("r", rotate_orders[static_cast<std::size_t>(order)]) *
                               turn("ra", "xyz") * move(-vector("rp"));
    const glm::dmat4 scaling = move(vector("sp") + vector("spt")) * shear *
                               glm::scale(identity, graph.vector(node, "s", glm::dvec3{1})) *
                               move(-vector("sp"));
    return graph.matrix(node, "opm") * move(vector("t")) * turning * scaling;
}

/// An aim is left out, since the camera reader follows it.
const Node* own_driver(const Graph& graph, const Node& node) {
    constexpr std::array<std::string_view, 5> moving{"t", "r", "s", "ra", "opm"};
    for (const Input& input : node.inputs) {
        const Node& source = graph.nodes[input.source];
        if (source.type != "lookAt" && std::ranges::count(moving, input.name.key) > 0)
            return &source;
    }
    return nullptr;
}

}  // namespace

bool is_transform(const Node& node) {
    return node.type == "transform" || node.type == "joint" || node.type == "lookAt";
}

Layout::Layout(const Graph& graph, double scale)
    : graph_(graph), root_{true, glm::dmat4{glm::dmat3{scale}}}, standings_(graph.nodes.size()) {}

const Layout::Standing& Layout::standing(int node) {
    std::vector<int> unknown;
    for (int i = node; i >= 0 && !standings_[i].known; i = graph_.nodes[i].parent) {
        unknown.push_back(i);
    }
    for (auto i = unknown.rbegin(); i != unknown.rend(); ++i) {
        const Node& next = graph_.nodes[*i];
        const bool inherits = next.parent >= 0 && graph_.number(next, "it", 1) != 0;
        Standing& here = standings_[*i] = inherits ? standings_[next.parent] : root_;
        here.world *= local_matrix(graph_, next);
        if (const Node* driver = own_driver(graph_, next)) here.driver = driver;
    }
    return node < 0 ? root_ : standings_[node];
}

const glm::dmat4& Layout::world(int node) {
    return standing(node).world;
}

glm::dvec3 Layout::pivot(int node) {
    return world(node) * glm::dvec4{graph_.vector(graph_.nodes[node], "rp", glm::dvec3{0}), 1};
}

const Node* Layout::driver(int node) {
    return standing(node).driver;
}

}  // namespace murk::maya
