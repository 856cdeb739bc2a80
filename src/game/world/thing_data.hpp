// The components for parents, loose things, the player's body and what scripts change. An entity
// gets each when it first needs it, and keeps it, so that a save can tell that it has changed.
#pragma once

#include "collide/traverse.hpp"
#include "game/world/world.hpp"

namespace murk {

inline constexpr float most_speed = 100;     // m/s along each axis, as scripts may set it
inline constexpr float most_gravity = 200;   // m/s²
inline constexpr float steepest_pitch = 89;  // degrees, of the player's view

/// Positive degrees lean to the right, for one who faces -Z.
inline Quat roll_rotation(float degrees) {
    return portable::angle_axis(glm::radians(degrees), Vec3{0, 0, -1});
}

/// A child's place is worked out afresh from `home` and `anchor`, so that rounding never builds up.
struct Child {
    Entity parent = no_entity;
    Placement home;      // where the child was when it was last put somewhere
    Placement anchor;    // where the parent was at that moment
    Placement followed;  // where the parent was when the child last followed it
};

struct Children {
    std::vector<Entity> list;  // in order of slot
};

/// Tags an entity that is not drawn, used or seen.
struct Invisible {};

/// What scripts have changed of an entity, and how it was before.
struct EntityEdits {
    std::optional<bool> solid;
    std::optional<float> gravity;  // of a walker
    std::optional<Vec3> angles;    // yaw, pitch and roll as they were last set
    Vec3 scale{1};
    std::string model;

    bool was_solid = false;
    Vec3 figure_scale{1};
    Aabb volume;
    MoveSettings body;
};

/// Makes an entity that is not a walker move by its velocity.
struct FreeBody {
    Vec3 velocity;
    float gravity = 0;
    bool portable = false;  // The player can lift it.
    bool pushable = false;
    bool climbable = false;
    bool resting = true;
    int still_ticks = 0;
    Vec3 last_rest;        // where it is put back if it falls out of the level
    float sinking = 0;     // m/s at which a prop to push is falling
    bool sliding = false;  // It was pushed, or fell, in the last tick.

    [[nodiscard]] bool collides() const { return portable || gravity != 0; }
};

/// Marks an entity whose Volume is a ladder, water or a hiding place.
enum class Region : std::uint8_t { Ladder, Water, Cover };

/// The parts of the player's controls that a script has left them.
struct FreeControls {
    bool move = true, look = true, act = true;

    bool operator==(const FreeControls&) const = default;
};

struct PlayerBody {
    Posture posture;
    FreeControls controls;
    Entity carried = no_entity;
    Vec3 hand;              // the centre of what is carried, relative to the eye
    bool threw = false;     // The attack key is still down after a throw.
    float half_height = 0;  // standing
    float scale = 1;        // of the height, as a script has set it
    int push_ticks = 0;     // for which they have leant on a prop to push

    // These last for a tick.
    TraverseCommand command;
    std::vector<OrientedBox> ladders, waters;
};

inline PlayerBody& player_body(World& world) {
    return world.registry.get<PlayerBody>(world.player);
}

inline const PlayerBody& player_body(const World& world) {
    return world.registry.get<PlayerBody>(world.player);
}

/// Is false while the player carries something, climbs or swims.
inline bool has_free_hands(const World& world) {
    const PlayerBody& body = player_body(world);
    return body.carried == no_entity && body.posture.stance == Stance::Walking;
}

/// Is true for a door, lift, cart or keyed scenery, whose mesh nothing else may move.
inline bool moves_itself(const World& world, Entity entity) {
    return world.registry.all_of<KinematicBody>(entity) && !world.registry.all_of<FreeBody>(entity);
}

inline Entity parent_of(const World& world, Entity entity) {
    const auto* child = world.registry.try_get<Child>(entity);
    return child != nullptr ? child->parent : no_entity;
}

/// Ends the link and nothing more. `set_parent` also brings solidity up to date.
inline void unlink_parent(World& world, Entity entity) {
    const Entity parent = parent_of(world, entity);
    if (parent == no_entity) return;
    std::erase(world.registry.get<Children>(parent).list, entity);
    world.registry.get<Child>(entity) = {};
}

}  // namespace murk
