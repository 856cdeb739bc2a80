// The weapons and spells of items.toml.
#pragma once

#include "asset/content.hpp"

namespace murk {

/// Times are in seconds and lengths in metres. `weapon_keys` describes each field.
struct Weapon {
    Weapon(const Content& content, std::string_view item, const Properties& sheet,
           const std::string& hero);

    std::string name;
    bool spell = false;
    bool shoots = false;
    bool automatic = false;
    bool aim_help = true;
    int pellets = 1;
    float spread = 0;  // degrees
    float damage, reach, arc, knock_back, poison, noise;
    float wind_up, recovery, recharge;
    float magic_cost, self_heal;
    std::string ammo;
    int magazine = 0;  // With 0, each shot comes straight from the inventory.
    float reload_seconds = 0;
    std::string projectile;  // with neither this nor an effect, a shot hits at once
    std::string effect;
    float projectile_speed, projectile_gravity;
    std::string held;        // the model in first person
    std::string held_empty;  // the same, while there is no round
    std::string carried;     // the model in the hero's hand
    std::string hand;
    std::string sound;
};

using Weapons = std::map<std::string, Weapon, std::less<>>;

/// A model whose name ends in `_` and the hero's is shown in place of the usual one.
Weapons read_weapons(const Content& content, const std::string& hero);

}  // namespace murk
