// What scripts can change of any entity. Each setter throws a ContentError if it does not apply.
#pragma once

#include "core/archive.hpp"
#include "game/world/thing_data.hpp"

namespace murk {

void set_visible(World& world, Entity entity, bool visible);

/// Tells what was asked for. `update_solidity` may overrule it for a time.
bool is_solid(const World& world, Entity entity);
void set_solid(World& world, Entity entity, bool solid);
/// Adds or removes the entity's collision. It has none while it is carried or in flight, or while
/// it hangs from a walker, whom it would otherwise push about.
void update_solidity(World& world, Entity entity);

/// The scale multiplies the size that the entity was made with.
Vec3 scale_of(const World& world, Entity entity);
void set_scale(World& world, Entity entity, Vec3 scale);

/// Returns "" for an entity with no model, or with the built-in figure.
std::string model_name_of(const World& world, Entity entity);
/// For the player, "" is `player.model` or the built-in figure.
void set_model(World& world, Entity entity, const std::string& name);

/// Returns yaw, pitch and roll in degrees. Positive pitch looks up, and positive roll leans right.
Vec3 angles_of(const World& world, Entity entity);
void set_angles(World& world, Entity entity, Vec3 angles);

void set_walker_gravity(World& world, Entity entity, float gravity);

void serialize_edits(Archive archive, World& world, Entity entity);

}  // namespace murk
