#pragma once

#include "asset/level.hpp"
#include "bake/markup/marked_scene.hpp"
#include "bake/room/bake_room.hpp"

namespace murk {

/// Reads the entity that `node` is marked as, apart from its mesh and solid. An entity that lacks
/// what its kind needs is reported, but still returned, so that it can be listed.
PlacedEntity read_entity(const MarkedScene& marked, int node, Problems& problems);

MarkedZone read_zone(const MarkedScene& marked, int node);

/// Renames repeats as Blender would, and sorts by name.
void order_entities(std::vector<PlacedEntity>& entities);

/// Reads the line of the object's loose edges, or else the centre line of its faces, in world
/// space. An open track starts at the end nearer to `cart`; a loop runs the way that `cart` faces.
/// Throws a ContentError if the object is not one unbroken line.
Track read_track(const MarkedScene& marked, int node, const Placement& cart);

}  // namespace murk
