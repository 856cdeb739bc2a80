// Where the player can equip an item.
#pragma once

#include <array>

#include "asset/properties.hpp"

namespace murk {

inline constexpr std::array<std::string_view, 9> equipment_slots{
    "weapon", "spell", "armour", "shield", "head", "hands", "feet", "ring", "charm"};

/// Returns the slot that an item's table gives or implies, or "".
inline std::string equipment_slot_of(const Properties& item) {
    return get_text(item, "slot", item.contains("damage") ? "weapon" : "");
}

}  // namespace murk
