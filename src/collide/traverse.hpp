// Crouching, climbing and swimming on top of `move`, as pure functions that allocate nothing.
#pragma once

#include "collide/climbing.hpp"
#include "collide/move.hpp"

namespace murk {

/// Mantling is the pull up and over an edge that ends a climb or a swim.
enum class Stance : std::uint8_t { Walking, Climbing, Swimming, Mantling };

struct Posture {
    Stance stance = Stance::Walking;
    bool crouched = false;
    bool descending = false;  // It got on a ladder at the top, and goes down until the wish ends.
    int let_go_ticks = 0;     // until it can take hold of a ladder again
    Vec3 facing;              // into the ladder or the ledge
    Vec3 ledge;               // where the feet go while mantling

    bool operator==(const Posture&) const = default;
};

struct TraverseSettings {
    MoveSettings standing;
    float crouch_height = 0;  // metres; 0 forbids crouching
    // These are in m/s. A wish of `walk_speed` swims at `swim_speed`.
    float walk_speed = 3, crouch_speed = 1.5f, climb_speed = 2, swim_speed = 2;
    std::span<const OrientedBox> ladders, waters;

    /// Returns the settings of the body as it stands or crouches.
    [[nodiscard]] MoveSettings body(bool crouched) const;
};

struct TraverseCommand {
    MoveCommand walk;
    bool crouch = false;  // In water it dives.
    bool rise = false;    // In water it swims up.
    float pitch = 0;      // degrees by which the wish points upwards
};

/// One tick. Upright, on foot and away from ladders and water, it is exactly `move`.
void traverse(Mover& mover, Posture& posture, const TraverseCommand& command,
              const TraverseSettings& settings, const CollisionWorld& world);

/// Is true where there is room for the feet of a body that crouches, but not of one that stands.
bool must_crouch(const Mover& mover, const TraverseSettings& settings, const CollisionWorld& world);

}  // namespace murk
