// Turns what the maker placed into components.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// The placement of an entity spawned in play, so that a load can spawn it again.
struct Made {
    Placement placement;
    Vec3 scale{1};
    Aabb volume;
};

/// Names it if it has no name. Throws a ContentError, and makes nothing, if a parameter names
/// something that the game lacks. For `slot`, see `create_entity`.
Entity spawn_placed(World& world, const PlacedEntity& placed,
                    std::optional<std::uint32_t> slot = {});

/// Takes it out of the collision world as well.
void remove_entity(World& world, Entity entity);

}  // namespace murk
