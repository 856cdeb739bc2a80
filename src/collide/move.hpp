// Walking, jumping and falling, as pure functions that allocate nothing.
#pragma once

#include "collide/collision_world.hpp"
#include "core/tick.hpp"

namespace murk {

struct MoveSettings {
    Vec3 radii{0.35f, 0.9f, 0.35f};  // metres, each above zero; the height is twice y
    float step_height = 0.35f;       // metres; much more and the player strolls onto crates
    float slope_limit = 45;          // degrees; anything steeper is a wall, and is slid down
    float gravity = 20;              // m/s²; a true 9.8 feels floaty
    float jump_height = 0.9f;        // metres; a ledge up to a step higher can still be caught
    float skin = 0.005f;             // metres kept from surfaces; must exceed position rounding
    float ground_acceleration = 60;  // m/s², also for stopping; much less feels like ice
    float air_acceleration = 12;     // m/s²; above gravity, a steep slope can be clung to
    float fall_speed_limit = 55;     // m/s
    bool solid = true;               // If this is false, it passes through actors.
};

struct MoveCommand {
    Vec3 velocity;       // m/s, the wish; y is ignored. In the air, zero keeps the momentum
    bool jump = false;   // taken only on the ground
    bool grips = false;  // even in the air, it speeds up and stops as it would on the ground
};

struct Mover {
    Vec3 position;                   // the feet
    Vec3 velocity;                   // m/s; y is zero on the ground. Set y above zero to launch
    std::uint32_t owner = no_owner;  // its own shape in the world, which it passes through
    bool grounded = false;
    Contact ground;      // what it stands on, while grounded; the normal is never too steep
    float foothold = 0;  // metres from the feet up to the level that steps are measured from

    // What happened in the last tick.
    std::optional<Contact> bump;  // the last wall, ceiling or actor in its way
    float landing_speed = 0;      // m/s downwards, on the tick it lands
    float stepped = 0;            // metres up (or, negative, down) a step, for a camera to smooth
};

/// One tick. The mover's own shape in the world is the caller's to update afterwards.
[[nodiscard]] Mover move(Mover mover, MoveCommand command, const MoveSettings& settings,
                         const CollisionWorld& world);

struct Pushed {
    Mover mover;
    bool squeezed = false;  // there was no room: put the body back and keep the old mover
};

/// Call after placing the body of `pusher`. Slides the mover by `displacement`, which is how far
/// a lift or cart has carried its feet, or zero for a door; then out of whatever now overlaps it.
/// It never passes through the level, squeezed or not.
[[nodiscard]] Pushed push(Mover mover, Vec3 displacement, std::uint32_t pusher,
                          const MoveSettings& settings, const CollisionWorld& world);

inline ActorShape shape_of(const Mover& mover, const MoveSettings& settings) {
    return {mover.position, glm::max(settings.radii.x, settings.radii.z), 2 * settings.radii.y};
}

}  // namespace murk
