#pragma once

#include "game/combat/vitals.hpp"

namespace murk {

struct Projectile {
    Vec3 position;
    Vec3 velocity;        // m/s
    float gravity = 0;    // m/s²
    float radius = 0.1f;  // metres by which it may miss a body and still hit; walls stop its centre
    float seconds = 5;    // of flight left
    std::string model;    // points along its +Z
    std::string effect;   // one of `glowing_effects`; with no model, "" is "fire"
    Blow blow;            // Its target is set when something is hit.
};

/// The player's projectile hits anyone else, another's only the player, and an ownerless one all.
void launch(World& world, Projectile projectile);

}  // namespace murk
