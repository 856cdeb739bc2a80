// Triggers and exits: noticing when the player comes and goes.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// How far along a step, from 0 to 1, it goes into the box and comes out, if it touches it at all.
std::optional<Vec2> box_crossing(const Aabb& box, Vec3 from, Vec3 to);

/// Whether a walker of these radii, whose feet go from one point to the other, touches the box.
bool walks_into(const Placement& place, const Aabb& box, Vec3 radii, Vec3 from, Vec3 to);

void watch_volumes(World& world);

/// An exit that the player arrives in does nothing until they have left it and come back.
void disarm_exits(World& world);

/// False for an exit whose `level` is empty, or that has neither `level` nor `spawn`.
bool leads_somewhere(const Properties& exit);

void take_exit(World& world, Entity exit);

}  // namespace murk
