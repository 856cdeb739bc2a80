#pragma once

#include "import/maya/graph.hpp"

namespace murk::maya {

/// In the mesh's own space. Empty if it has history other than a polyCube's, which only Maya could
/// work out. A polyCube gives just its eight corners.
std::vector<glm::dvec3> mesh_points(const Graph& graph, const Node& mesh);

}  // namespace murk::maya
