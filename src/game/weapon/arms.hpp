// What the player is doing with their weapon.
#pragma once

#include "core/ledger.hpp"
#include "game/weapon/weapon.hpp"

namespace murk {

struct Arms {
    enum class Deed : std::uint8_t { None, Attack, Reload };

    Deed deed = Deed::None;
    std::string weapon;  // the deed's
    int ticks = 0;       // since it began
    float power = 1;     // what the gauge held then
    // Ticks for which a press that came too soon is still good.
    int attack_wanted = 0;
    int magic_wanted = 0;

    // These are for fixed cameras.
    bool aiming = false;
    bool aims_by_hand = false;
    Entity mark = no_entity;  // whom the stance follows

    bool connected = false;  // the blow of this deed met something; only seen
};

void add_arms(World& world);
const Arms& arms_of(const World& world);
/// The weapon or spell of the deed in hand, or null.
const Weapon* weapon_in_use(const World& world);
/// How long that deed lasts, and the tick of it on which an attack strikes.
int deed_ticks(const Arms& arms, const Weapon& weapon);
int striking_tick(const Weapon& weapon);

/// Starts attacks and reloads, and carries them on. True while the hero must stand still for it.
bool use_arms(World& world, const Input& input);
void lower_arms(World& world);

void keep_arms(Ledger ledger, World& world);

}  // namespace murk
