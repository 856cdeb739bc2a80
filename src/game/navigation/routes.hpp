// Paths through the level as it is now, with its doors and solid props.
#pragma once

#include "game/navigation/pathfinder.hpp"

namespace murk {

struct World;

/// For use within a tick. Null if the level has no mesh at `from`, and otherwise good until the
/// next call. The mesh is unpacked when it is first needed, and a damaged one throws a
/// ContentError.
const Route* plan_route(World& world, Vec3 from, Vec3 to, float radius, int most_effort);
/// The same as a copy to keep, for use between ticks, when a script may have just moved a prop.
std::optional<Route> find_route(World& world, Vec3 from, Vec3 to, float radius, int most_effort);

/// The place nearest to `point` that can be walked to from `start` or from a spawn, once every
/// door and prop is out of the way. Empty if the mesh has none within 64 m.
std::optional<Vec3> nearest_walkable(World& world, Vec3 point, Vec3 start);

}  // namespace murk
