// Tells when the player enters and leaves the volumes of entities.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Returns the fractions of a segment at which it enters and leaves the box, if it touches it.
std::optional<Vec2> box_crossing(const Aabb& box, Vec3 from, Vec3 to);

/// Tests whether a walker touches the box as its feet go from `from` to `to`.
bool walks_into(const Placement& place, const Aabb& box, Vec3 radii, Vec3 from, Vec3 to);

void watch_volumes(World& world);

/// Disarms an exit that the player arrives in, until they have left it and come back.
void disarm_exits(World& world);

/// Is false for an exit whose `level` is empty, or that has neither `level` nor `spawn`.
bool leads_somewhere(const Properties& exit);

void take_exit(World& world, Entity exit);

}  // namespace murk
