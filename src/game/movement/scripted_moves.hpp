// Placing, turning and walking entities between ticks.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Returns the unit vector along which a model faces, the player looks or a marker points.
Vec3 forward_of(const World& world, Entity entity);
float heading_of(const World& world, Entity entity);

/// These two throw a ContentError for a door, lift or cart, which moves itself.
void place_entity(World& world, Entity entity, Vec3 position);
void turn_entity(World& world, Entity entity, float yaw);

/// A scripted walk in a straight line, with the same collision as any other.
class StraightWalk {
public:
    enum class State : std::uint8_t { Walking, Arrived, Blocked };

    /// The goal's height is ignored. `speed` is in metres a second.
    StraightWalk(Vec3 goal, float speed) : goal_(goal), speed_(speed) {}

    /// Steers the entity, which must have a Walker, for the coming tick.
    State steer(World& world, Entity entity);

private:
    Vec3 goal_;
    float speed_;
    float nearest_ = infinity;
    int ticks_held_up_ = 0;
};

}  // namespace murk
