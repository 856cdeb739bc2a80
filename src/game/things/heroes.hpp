// Changing who the player is.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Puts aside the hero's statistics and items, and takes up those of the hero called `name`, who
/// is "" for the first. A new one wears the model of that name. Throws a ContentError.
void switch_hero(World& world, const std::string& name);

/// Gives the hero a model for every level. "" is `player.model`. Throws a ContentError.
void set_hero_model(World& world, const std::string& name);

/// Brings this level's player and weapons up to date with who the hero is.
void dress_hero(World& world);

}  // namespace murk
