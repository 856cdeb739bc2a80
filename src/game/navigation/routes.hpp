// Paths through the level as it is now, with its doors and solid props.
#pragma once

#include "game/navigation/pathfinder.hpp"

namespace murk {

struct World;

/// Plans a path during a tick. Returns null if there is no mesh at `from`; a route is valid until
/// the next call. The mesh is unpacked on first use, and a damaged one throws a ContentError.
const Route* plan_route(World& world, Vec3 from, Vec3 to, float radius, int most_effort);
/// Plans a path between ticks, when a script may have just moved a prop, and returns a copy.
std::optional<Route> find_route(World& world, Vec3 from, Vec3 to, float radius, int most_effort);

/// Finds the place nearest to `point` that can be walked to from `start` or from a spawn, ignoring
/// doors and props. Is empty if the mesh has none within 64 m.
std::optional<Vec3> nearest_walkable(World& world, Vec3 point, Vec3 start);

}  // namespace murk
