// The components that many systems share. The rest live beside their system.
#pragma once

#include "asset/level.hpp"
#include "collide/collision_world.hpp"
#include "frame/sound.hpp"
#include "game/entity.hpp"

namespace murk {

/// Every entity has an Identity and a Transform.
struct Identity {
    std::string kind;
    std::string name;
    Properties parameters;
    const PlacedEntity* placed = nullptr;  // null for an entity spawned in play
};

struct Transform {
    Placement now;
    Placement before;  // a tick ago

    [[nodiscard]] Placement at(float fraction) const { return mix(before, now, fraction); }
};

/// Tags an entity that is near the player or the eye, or is busy. Systems view only these.
struct Awake {};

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
struct OwnBody {
    BodyId body = BodyId::None;
};

/// A looping sound at the entity's position.
struct SoundSource {
    SoundCue cue;
};

}  // namespace murk
