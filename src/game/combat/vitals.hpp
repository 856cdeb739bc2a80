// Hurting and healing any actor, the player included.
#pragma once

#include "collide/climbing.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Returns the cylinder that blows must touch.
ActorShape body_of(const World& world, Entity entity);
/// Returns the box that a shot must touch, for an entity that is not a walker.
OrientedBox box_of(const World& world, Entity entity);

float damage_dealt(float damage, float strength, float defence);

/// Queues a blow, adjusted for strength and defence. Scripts may change it after this tick, and it
/// lands at the start of the next, with its sound, particles, knock-back and stagger. A death gives
/// experience and calls the `die` hook, and the body then blocks nobody.
void strike(World& world, Blow blow);

// The functions below act at once, and ignore an entity that has no health.
void heal(World& world, Entity entity, float health);
/// Poisons the entity for at least `seconds`.
void poison(World& world, Entity entity, float seconds);
void cure_poison(World& world, Entity entity);

void restore_magic(World& world, float magic);
void gain_experience(World& world, double experience);

/// Returns the entity that has grabbed the player, or `no_entity`.
Entity player_holder(const World& world);
void release_player(World& world);

void make_noise(World& world, Vec3 position, float radius);

enum class HealthState : std::uint8_t { Fine, Caution, Danger };
inline constexpr std::array<std::string_view, 3> condition_names{"fine", "caution", "danger"};
HealthState player_condition(const World& world);

/// These add the bonuses of equipped items to the player's own values.
float player_strength(const World& world);
float player_defence(const World& world);

}  // namespace murk
