// The keys of items.toml, actors.toml and quests.toml.
#pragma once

#include <array>

#include "asset/schema/key.hpp"

namespace murk {

/// The largest count of one item in one place.
inline constexpr int most_items = 999'999;

inline constexpr std::array<std::string_view, 3> attack_kinds{"strike", "grab", "shoot"};
/// The places where the player can equip an item.
inline constexpr std::array<std::string_view, 9> equipment_slots{
    "weapon", "spell", "armour", "shield", "head", "hands", "feet", "ring", "charm"};

/// Returns the slot that an item's table gives or implies, or "".
inline std::string equipment_slot_of(const Properties& item) {
    return get_text(item, "slot", item.contains("damage") ? "weapon" : "");
}

/// Returns every key of an item, those of `weapon_keys` and `bonus_keys` included.
const Schema& item_keys();
/// Returns the keys that only a weapon or a spell may have.
const Schema& weapon_keys();
/// Returns the keys of anything that can be equipped, and of the player.
const Schema& bonus_keys();
const Schema& player_keys();
/// Returns every rule of an enemy, whether it is set in actors.toml, on an object or by a script.
const Schema& enemy_keys();
const Schema& quest_keys();

}  // namespace murk
