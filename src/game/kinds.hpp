// The built-in kinds of entity. The baker and the tools read this table too.
#pragma once

#include "game/base/entity_kind.hpp"

namespace murk {

std::span<const EntityKind> built_in_kinds();

/// Returns null for a kind that is not built in.
const EntityKind* built_in_kind(std::string_view name);

// The baker and the tools single out these kinds, with `is_a`.
extern const EntityKind &spawn_kind, &marker_kind, &exit_kind, &door_kind, &lift_kind, &cart_kind,
    &npc_kind, &pickup_kind, &chest_kind, &enemy_kind, &save_point_kind, &prop_kind, &water_kind,
    &light_kind;

}  // namespace murk
