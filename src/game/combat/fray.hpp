// What combat keeps for a level, and the steps of its tick.
#pragma once

#include "game/combat/projectile.hpp"

namespace murk {

inline constexpr int flash_ticks = 14;
inline constexpr int game_over_ticks = 150;  // from death

struct Flight : Projectile {
    Vec3 before;  // its position a tick ago
    int age = 0;  // ticks
    bool hits_player = true;
    bool hits_others = true;
};

/// The light left where a glowing projectile burst. It has no effect on play.
struct Afterglow {
    Vec3 position;
    std::string effect;
    std::uint64_t tick = 0;
};

struct Hold {
    Entity holder = no_entity;
    Grip grip;
    int ticks = 0;
    int presses = 0;
};

struct Fray {
    std::vector<Blow> blows;
    std::vector<Flight> flights;
    std::vector<Noise> noises_made;
    std::vector<Noise> noises_heard;
    std::optional<Hold> hold;

    // These affect only the picture.
    Afterglow afterglow;
    float shock = 0;  // 0..1: how hard the player was last hit
    bool shock_is_poison = false;

    // Working space, kept so that a tick allocates nothing.
    std::vector<Blow> landing;
    std::vector<Entity> others;
};

Fray& fray_of(World& world);
const Fray& fray_of(const World& world);

/// Lists the living entities other than the player, by name. The next call overwrites the list.
std::span<const Entity> living_others(World& world);

/// Fires a hitscan shot, which is never drawn and arrives in this tick.
void shoot_at_once(World& world, const Ray& ray, Blow blow);

void land_blows(World& world, std::span<const Blow> blows);
/// Counts timers down, and applies poison.
void tick_vitals(World& world);
void announce_deaths(World& world);
void struggle(World& world, const Input& input);
void fly_projectiles(World& world);

void keep(Ledger ledger, World& world, Fray& fray);

}  // namespace murk
