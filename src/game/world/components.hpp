// The components that many systems share. The rest live beside their system.
#pragma once

#include "asset/level.hpp"
#include "collide/collision_world.hpp"
#include "frame/sound.hpp"
#include "game/entity.hpp"

namespace murk {

/// Every entity has one of these and a Transform.
struct Identity {
    std::string kind;
    std::string name;
    Properties parameters;
    const PlacedEntity* placed = nullptr;  // null for what the game made
};

struct Transform {
    Placement now;
    Placement before;  // a tick ago

    [[nodiscard]] Placement at(float fraction) const { return mix(before, now, fraction); }
};

/// Near the player or the eye, or busy. Whatever runs in every tick or frame views only these.
struct Awake {};

/// Relative to the Transform.
struct Volume {
    Aabb box;
    bool holds_player = false;
};

/// Answers the use key.
struct Usable {
    std::string prompt = "Use";  // what the key would do just now; empty shows nothing
    float reach = 2;             // metres from the player to its Volume
    bool from_any_side = false;  // then the reach is from the feet to its origin, facing or not
    bool by_script = false;      // a script's hook takes the place of what the kind would do
};

/// Draws, and is solid as, the mesh that the entity was placed with.
struct OwnBody {
    BodyId body = BodyId::None;
};

/// A loop that sounds from the entity.
struct SoundSource {
    SoundCue cue;
};

}  // namespace murk
