// Hurting and healing any actor, the player included.
#pragma once

#include <span>

#include "game/combat/character.hpp"
#include "game/world/world.hpp"

namespace murk {

/// A grab holds the player until they struggle out, it times out, or its holder staggers or dies.
struct Grip {
    float damage = 5;   // dealt each second, as a direct blow
    float seconds = 4;  // at the most
    int presses = 8;    // of any key, to break free; that staggers the holder
};

struct Blow {
    Entity target = no_entity;
    Entity source = no_entity;
    float damage = 0;
    float knock_back = 0;         // metres
    float poison = 0;             // seconds
    std::string kind = "strike";  // for scripts: strike, shot, spell, grab, poison, fall, script
    std::string weapon;           // for scripts: the item, or the name of an enemy's attack
    std::optional<Vec3> from;     // the centre of the knock-back; the source if empty
    bool direct = false;          // ignores strength, defence and invulnerability; never staggers
    std::optional<Grip> grip;     // only the player can be held
};

/// A noise that enemies can hear. It makes no sound for the player.
struct Noise {
    Vec3 position;
    float radius = 0;  // metres
};

/// Null if it has none, or has gone. Give an entity health by emplacing Vitals on it; the player's
/// are `world.progress.character`.
Vitals* vitals_of(World& world, Entity entity);
const Vitals* vitals_of(const World& world, Entity entity);
/// Is false for an entity that has no health.
bool is_alive(const World& world, Entity entity);

/// Returns the cylinder that blows must touch.
ActorShape body_of(const World& world, Entity entity);

float damage_dealt(float damage, float strength, float defence);

/// Queues a blow, adjusted for strength and defence. Scripts may change it after this tick, and it
/// lands at the start of the next, with its sound, particles, knock-back and stagger. A death gives
/// experience and calls the `die` hook, and the body then blocks nobody.
void strike(World& world, Blow blow);
/// Those that have yet to land.
std::vector<Blow>& queued_blows(World& world);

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
/// Those to be heard in this tick. Each is listed for one tick.
std::span<const Noise> noises(const World& world);

}  // namespace murk
