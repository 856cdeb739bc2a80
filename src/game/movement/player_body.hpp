// The player's crouching, climbing, swimming and hiding.
#pragma once

#include "core/archive.hpp"
#include "game/world/thing_data.hpp"

namespace murk {

void add_ladder(World& world, Entity entity);
void add_water(World& world, Entity entity);
void add_cover(World& world, Entity entity);

/// Describes the player, and the ladders and water that are awake. The spans are valid until the
/// next call.
TraverseSettings traverse_settings(World& world);

/// Moves the player's Walker for one tick.
void move_player(World& world);

/// Gives the player's Walker the height of their posture.
void fit_player(World& world);

/// Returns the water that holds `point`, or `no_entity`.
Entity water_at(const World& world, Vec3 point);

/// Returns "standing", "crouching", "pushing", "climbing", "swimming" or, with the eyes under
/// water, "diving".
std::string_view player_stance(const World& world);

/// Is true if the player is invisible or in cover.
bool is_player_hidden(const World& world);

void serialize_player_body(Archive archive, World& world, Entity entity);

}  // namespace murk
