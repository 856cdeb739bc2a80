// The components that many systems share. The rest live beside their system.
#pragma once

#include "asset/level.hpp"
#include "collide/collision_world.hpp"
#include "collide/move.hpp"
#include "frame/sound.hpp"
#include "game/animation/animator.hpp"
#include "game/base/entity.hpp"
#include "game/base/entity_kind.hpp"

namespace murk {

/// Every entity has an Identity and a Transform.
struct Identity {
    std::string kind;
    std::string name;
    Properties parameters;
    const PlacedEntity* placed = nullptr;  // null for an entity spawned in play
    const EntityKind* built_in = &scripted_kind;
    std::vector<std::uint64_t> initial_hashes;  // of a placed entity's save sections, before play

    /// Reads the parameters with the defaults of the entity's kind.
    [[nodiscard]] KeyValues values() const { return {built_in->keys, parameters}; }
};

struct Transform {
    Placement now;
    Placement before;  // a tick ago

    [[nodiscard]] Placement at(float fraction) const { return mix(before, now, fraction); }
};

/// Tags an entity that is near the player or the eye, or is busy. Systems view only these.
struct Awake {};

/// Tags an entity whose `when` or `unless` keeps it out of the level. It sleeps, and cannot wake.
struct Absent {};

/// The entity's bounds, relative to its Transform.
struct Volume {
    Aabb box;
    bool holds_player = false;
};

/// Makes an entity answer the use key.
struct Usable {
    std::string prompt = "Use";  // says what the key would do; an empty one is not shown
    float reach = 2;             // metres from the player to its Volume
    bool from_any_side = false;  // Reach is measured from the feet to the origin, facing it or not.
    bool by_script = false;      // A script's hook replaces what the kind would do.
};

/// Makes an entity drawn and solid as the mesh that it was placed with.
struct KinematicBody {
    BodyId body = BodyId::None;
    const PlacedEntity* source = nullptr;  // has the mesh; for a copy, it is the original
};

/// A looping sound at the entity's position.
struct SoundSource {
    SoundCue cue;
};

/// The placement of an entity spawned in play, so that a load can spawn it again.
struct SpawnRecord {
    Placement placement;
    Vec3 scale{1};
    Aabb volume;
};

struct Walker {
    Mover mover;
    MoveSettings settings;
    MoveCommand wish;  // for this tick; whoever steers sets it
    float yaw = 0;     // degrees; the way it faces
    Vec3 last_ground;  // where it is put back if it falls out of the world
    float stride = 0;  // metres walked since the last footstep
};

/// Marks a walker that a vehicle moves. It neither falls nor blocks others.
struct Rider {
    Entity vehicle = no_entity;  // or none, if it is moved by its parent
    float crouch = 0;            // metres by which the eye is lowered
};

/// Tags a walker that passes through everything.
struct Noclip {};

struct Player {
    float pitch = 0;    // degrees
    float eye_lag = 0;  // metres that the eye is still behind after a step up or down
    Vec3 eye_glide;     // a decaying offset of the eye that hides a sudden move of the feet
};

/// The highest that the eye can be, as a share of the player's height.
inline constexpr float eye_share = 0.92f;

struct Figure {
    /// A model attached to a bone.
    struct Held {
        std::string bone;
        Ref<Model> model;
    };

    Ref<Model> model;
    Vec3 scale{1};
    Animator animator;
    std::vector<Held> held;
    float lift = 0;  // metres from the entity's origin up to the model's

    [[nodiscard]] Mat4 to_world(const Placement& place) const {
        return NodeTransform{place.to_world(up * lift), place.rotation, scale}.matrix();
    }

    /// Starts one of the model's clips. With none it does nothing, and returns false.
    bool play(std::optional<std::uint32_t> clip, const PlayOptions& options = {}) {
        if (clip) murk::play(animator, *model, *clip, options);
        return clip.has_value();
    }
    /// Is true partway through a clip that plays once.
    [[nodiscard]] bool is_playing_once() const {
        return !animator.layers.empty() && !animator.layers.back().loop &&
               !has_finished(animator, *model);
    }
};

struct Pickup {
    std::string item;
    int count = 1;
    bool glints = true;
    bool wanted = false;  // The player has used it, and it is not yet taken or refused.
};

/// Tags a pickup that was dropped while the player was in the air or on something that moves. They
/// may never return to where it lies, so it moves to them when they next stand on scenery.
struct PendingDrop {};

/// Tags an npc that buys and sells.
struct Trader {};

/// Tags an entity that the hero's auto-aim may pick.
struct Hostile {};

/// The volume given to an entity that has none, once something needs one.
inline const Aabb marker_box{Vec3{-0.5f}, Vec3{0.5f}};

}  // namespace murk
