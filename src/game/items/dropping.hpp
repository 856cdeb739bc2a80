// Drops items where the player can get them. Dropping creates an entity, so it must not be done
// inside a view. An unknown item throws a ContentError.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Returns the ground below `point` if the player can walk there, or else the nearest such ground.
Vec3 reachable_ground(World& world, Vec3 point);

/// Drops new items at `ground + aside`, or at `ground` if a wall or an edge is in the way.
Entity drop_pickup(World& world, std::string_view item, int count, Vec3 ground, Vec3 aside = {});

/// Drops new items on free ground in front of the player.
Entity drop_by_player(World& world, std::string_view item, int count);

void move_pending_drops(World& world);

}  // namespace murk
