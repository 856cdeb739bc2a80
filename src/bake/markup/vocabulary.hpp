// Every property and entity kind that a level may use. docs/markup.md describes them.
#pragma once

#include "bake/markup/keys.hpp"

namespace murk {

/// Metres, for a lift that is given nowhere to go: one storey.
inline constexpr int usual_lift_rise = 3;

struct EntityKind {
    std::string name;
    MarkupKeys keys;
    bool moves = false;  // drawn with its own mesh
};

/// What any object takes, material properties included.
const MarkupKeys& object_keys();
const MarkupKeys& light_keys();
const std::vector<EntityKind>& built_in_kinds();
/// Null for a kind that is not built in.
const EntityKind* built_in_kind(std::string_view name);

}  // namespace murk
