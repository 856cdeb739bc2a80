// What a node is for, going by its name or that of its group, set or layer.
#pragma once

#include "import/maya/graph.hpp"

namespace murk::maya {

enum class Role { None, Box, Spawn, Exit, Trigger };

struct Mark {
    Role role = Role::None;
    std::string_view detail;  // the rest of the name: `hall` in `trigger_hall`
};

/// `set:hall` is `hall`.
std::string_view without_namespace(std::string_view name);
/// `hall_2` is `hall`.
std::string_view without_number(std::string_view name);

/// One for each node.
std::vector<Mark> mark_nodes(const Graph& graph);

}  // namespace murk::maya
