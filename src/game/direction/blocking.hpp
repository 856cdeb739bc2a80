// Placing, turning and walking entities between ticks.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Of unit length: the way a model faces, the player looks or a marker points.
Vec3 forward_of(const World& world, Entity entity);
float heading_of(const World& world, Entity entity);

/// Both throw a ContentError for a door, lift or cart, which move themselves.
void place_entity(World& world, Entity entity, Vec3 position);
void turn_entity(World& world, Entity entity, float yaw);

/// A walk in a straight line, through the same collision as any other.
class Errand {
public:
    enum class State : std::uint8_t { Walking, Arrived, Blocked };

    /// The goal's height is ignored. `speed` is in metres a second.
    Errand(Vec3 goal, float speed) : goal_(goal), speed_(speed) {}

    /// Steers for the coming tick. The entity has a Walker.
    State steer(World& world, Entity entity);

private:
    Vec3 goal_;
    float speed_;
    float nearest_ = infinity;
    int ticks_held_up_ = 0;
};

}  // namespace murk
