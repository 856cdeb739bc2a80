// The weapons and spells of items.toml.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Times are in seconds and lengths in metres. `weapon_keys` describes each field.
struct Weapon {
    Weapon(std::string_view item, const Properties& sheet);

    std::string name;
    bool spell = false;
    bool shoots = false;
    bool automatic = false;
    float damage = 0;
    float reach = 0;  // from the player's middle to the victim's skin
    float arc = 0;    // degrees, from side to side
    float wind_up = 0;
    float recovery = 0;
    float recharge = 0;  // seconds for the power gauge to fill
    float knock_back = 0;
    float poison = 0;
    float noise = 0;
    float magic_cost = 0;
    float self_heal = 0;
    std::string ammo;
    int magazine = 0;  // With 0, each shot comes straight from the inventory.
    float reload_seconds = 0;
    std::string projectile;  // with neither this nor an effect, a shot hits at once
    std::string effect;
    float projectile_speed = 0;
    float projectile_gravity = 0;
    std::string held;        // the model in first person
    std::string held_empty;  // the same, while there is no round
    std::string carried;     // the model in the hero's hand
    std::string hand;
    std::string sound;
};

/// Returns null unless the item is a weapon or a spell. The pointer lasts as long as the world.
const Weapon* find_weapon(const World& world, std::string_view item);
const Weapon* equipped_weapon(const World& world);
const Weapon* equipped_spell(const World& world);

/// Returns the rounds in the weapon's magazine, which starts empty.
int rounds_loaded(const World& world, std::string_view item);
/// Tests the magazine, or with none the inventory. Is true if the weapon needs no ammunition.
bool has_round(const World& world, const Weapon& weapon);
/// Returns how many rounds `reload` would load.
int rounds_to_load(const World& world, std::string_view item);
/// Reloads at once. Returns false if there was nothing to load or no room for it.
bool reload(World& world, std::string_view item);

void add_armoury(World& world);

}  // namespace murk
