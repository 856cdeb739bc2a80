// The hero is the player's figure, as a fixed camera sees it.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// The clips that a figure plays at each speed.
struct Gait {
    struct Pace {
        std::optional<std::uint32_t> clip;
        float speed = 1;  // metres a second at which the clip's feet do not slip
    };

    std::optional<std::uint32_t> idle;
    Pace walk, run, limp;
    float step_length = 0;  // metres between footfalls just now; 0 when standing
};

/// Gives the player `player.model`, or the built-in figure. Throws a ContentError.
void add_hero(World& world);

/// Plays the clip that suits how the player has just moved.
void animate_hero(World& world);

}  // namespace murk
