// What the player does with the items that they carry. Any of these may run a script.
#pragma once

#include "game/base/entity.hpp"
#include "game/progress/inventory.hpp"
#include "game/sheets/catalogue.hpp"

namespace murk {

struct World;

/// The outcome of an action, for the inventory screen to report.
struct ItemResult {
    bool done = false;
    std::string words;  // translated
    std::string_view sound = "refuse";
    bool in_world = false;  // The rest happens in the game, so the screen should close.
};

/// Returns a translated label such as "Bolts ×6", or only the title for a count of one.
std::string counted(const World& world, const Item& item, int count);

/// Calls `give_items`, and equips the item if it is the first one and its slot is empty.
int receive_items(Inventory& inventory, const Item& item, int count);

/// Takes all of `cost` and gives all `count`, or changes nothing. The player must have `cost`.
ItemResult exchange_items(World& world, const ItemStacks& cost, const Item& item, int count);

/// Returns the entity that an item would be used on now, or `no_entity`.
Entity apply_target(const World& world);
/// Uses the item on what the player faces, if that accepts it, and otherwise on the player.
ItemResult use_item(World& world, const Item& item);

/// Is true if the item is part of a recipe, or is a weapon or its ammunition.
bool may_combine(const World& world, const Item& item);
ItemResult combine_items(World& world, const Item& one, const Item& other);

ItemResult drop_items(World& world, const Item& item, int count);

}  // namespace murk
