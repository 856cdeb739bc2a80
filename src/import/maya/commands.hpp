#pragma once

#include "import/maya/graph.hpp"

namespace murk::maya {

/// Builds `graph` from the commands that make nodes, set attributes and connect them, and passes
/// over the rest. Nothing is ever run as a script. Throws a ContentError.
void run_commands(std::string_view text, Graph& graph, Problems& problems);

}  // namespace murk::maya
