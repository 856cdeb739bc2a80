// Paths through the level as it is now, with its doors.
#pragma once

#include "game/navigation/pathfinder.hpp"

namespace murk {

struct World;

/// Null if the level has no mesh at `from`, and otherwise good until the next call. The mesh is
/// unpacked when it is first needed, and a damaged one throws a ContentError.
const Route* plan_route(World& world, Vec3 from, Vec3 to, float radius, int most_effort);
/// The same, as a copy to keep.
std::optional<Route> find_route(World& world, Vec3 from, Vec3 to, float radius, int most_effort);

}  // namespace murk
