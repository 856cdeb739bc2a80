// What the player is doing with their weapon.
#pragma once

#include "core/ledger.hpp"
#include "game/weapon/weapon.hpp"

namespace murk {

struct Arms {
    enum class Deed : std::uint8_t { None, Attack, Reload };

    Deed deed = Deed::None;
    std::string weapon;  // the item being used
    int ticks = 0;       // since it began
    float power = 1;     // the power gauge when it began
    // An early press stays buffered for this many more ticks.
    int attack_wanted = 0;
    int magic_wanted = 0;

    // These are used only under fixed cameras.
    bool aiming = false;
    bool aims_by_hand = false;
    Entity mark = no_entity;  // the target of the auto-aim

    bool connected = false;  // The attack hit something. This affects only the picture.
};

void add_arms(World& world);
const Arms& arms_of(const World& world);
/// Returns the weapon or spell that is attacking or reloading, or null.
const Weapon* weapon_in_use(const World& world);
/// These return how long the activity lasts, and the tick of it on which an attack strikes.
int deed_ticks(const Arms& arms, const Weapon& weapon);
int striking_tick(const Weapon& weapon);

/// Starts and advances attacks and reloads. Returns true while the hero must stand still.
bool use_arms(World& world, const Input& input);
void lower_arms(World& world);

void keep_arms(Ledger ledger, World& world);

}  // namespace murk
