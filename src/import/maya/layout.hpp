#pragma once

#include "import/maya/graph.hpp"

namespace murk::maya {

/// Whether the node is a transform of any kind that cameras and boxes hang from.
bool is_transform(const Node& node);

/// Where the nodes stand, worked out as they are asked for.
class Layout {
public:
    /// `scale` multiplies every length.
    Layout(const Graph& graph, double scale);

    const glm::dmat4& world(int node);
    glm::dvec3 pivot(int node);
    /// What animates or constrains the node or an ancestor, or null.
    const Node* driver(int node);

private:
    struct Standing {
        bool known = false;
        glm::dmat4 world{1};
        const Node* driver = nullptr;
    };
    const Standing& standing(int node);

    const Graph& graph_;
    Standing root_;
    std::vector<Standing> standings_;
};

}  // namespace murk::maya
