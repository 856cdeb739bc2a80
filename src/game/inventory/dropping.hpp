// Laying items down where the player can get them. Each function that drops makes an entity, so do
// not call it from inside a view. It throws a ContentError for an unknown item.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// On a pickup that was dropped while the player was in the air, or on something that can move.
/// They may never come back to where it lies, so it joins them when they next stand on scenery.
struct PendingDrop {};

/// The ground below `point` if the player can walk there, and otherwise the nearest that they can.
Vec3 reachable_ground(World& world, Vec3 point);

/// Lays new items `aside` of `ground`, or at it if a wall or an edge is in the way.
Entity drop_pickup(World& world, std::string_view item, int count, Vec3 ground, Vec3 aside = {});

/// Lays new items on free ground in front of the player.
Entity drop_by_player(World& world, std::string_view item, int count);

void move_pending_drops(World& world);

}  // namespace murk
