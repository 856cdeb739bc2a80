// Upright boxes that are pushed about and climbed onto, as pure functions that allocate nothing.
#pragma once

#include "collide/climbing.hpp"
#include "collide/move.hpp"

namespace murk {

/// A crate slides over edges up to this many metres high, such as a rug or a floor plate.
inline constexpr float crate_sill = 0.1f;

/// In each of these, `crate` is turned only about the vertical, and `ignore` holds its owner.

/// Returns the metres, up to `most`, that the crate can slide along `way` before it meets a wall or
/// an actor. `way` is its own X or Z axis, or the opposite, in its own space.
float room_to_slide(const OrientedBox& crate, Vec3 way, float most, const CollisionWorld& world,
                    const Ignore& ignore);

/// Returns the metres from the crate's base down to the highest thing under it, or infinity if
/// there is none within `most`. It is negative for gentle ground that is within `crate_sill` above.
float drop_under(const OrientedBox& crate, float most, const CollisionWorld& world,
                 const Ignore& ignore);

/// Returns which of its own axes points into the side of the crate that `feet` are before.
Vec3 way_into(const OrientedBox& crate, Vec3 feet);

/// Returns where the feet of a mover beside the crate end up if it climbs on top. Is empty if that
/// is a mere step, is over its head, or has no room.
std::optional<Vec3> ledge_on(const OrientedBox& crate, const Mover& mover,
                             const MoveSettings& settings, const CollisionWorld& world);

}  // namespace murk
