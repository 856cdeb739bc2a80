// The player, and their own view.
#pragma once

#include "core/archive.hpp"
#include "game/world/world.hpp"

namespace murk {

Entity spawn_player(World& world);

/// Returns the input without the parts that a script has taken from the player.
Input without_held_controls(const World& world, Input input);

/// Turns the player and sets their velocity for this tick, unless a script already has. `input` is
/// empty while a fight roots them to the spot, and `pressed` is not, so that they stay crouched.
void control_player(World& world, const Input& input, const Input& pressed);

/// Turns and moves the player under fixed cameras, as `player.controls` says.
void steer_in_room(World& world, const Input& input);

/// Turns the follow camera by `pressed`, and moves the player across its picture by `input`.
void steer_with_follow_camera(World& world, const Input& input, const Input& pressed);

void serialize_steering(Archive archive, World& world);

}  // namespace murk
