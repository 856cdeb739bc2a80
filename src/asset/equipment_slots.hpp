// Where the player can equip an item.
#pragma once

#include <array>

#include "asset/properties.hpp"

namespace murk {

inline constexpr std::array<std::string_view, 9> equipment_slots{
    "weapon", "spell", "armour", "shield", "head", "hands", "feet", "ring", "charm"};

/// The one that its table in items.toml gives or implies, or "".
inline std::string equipment_slot_of(const Properties& item) {
    if (item.contains("slot")) return get_text(item, "slot");
    if (item.contains("magic_cost")) return "spell";
    if (item.contains("damage")) return "weapon";
    return item.contains("defence") ? "armour" : "";
}

}  // namespace murk
