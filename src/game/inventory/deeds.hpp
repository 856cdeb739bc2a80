// What the player does with the items that they carry. Any of these may run a script.
#pragma once

#include "game/entity.hpp"
#include "game/inventory/catalogue.hpp"
#include "game/inventory/inventory.hpp"

namespace murk {

struct World;

/// What came of trying something, for the screen to report.
struct Deed {
    bool done = false;
    std::string words;  // translated
    std::string_view sound = "refuse";
    bool in_world = false;  // the rest happens in the game's picture, so the screen should close
};

/// Translated: "Bolts ×6", or for one, only the title.
std::string counted(const World& world, const Item& item, int count);

/// As `give_items`, and equips it if it is the first of its kind and its slot is empty.
int receive_items(Inventory& inventory, const Item& item, int count);

/// Takes all of `cost` and gives all `count`, or else changes nothing. The player can pay.
Deed exchange_items(World& world, const Holdings& cost, const Item& item, int count);

/// What an item would be used on just now, or `no_entity`.
Entity apply_target(const World& world);
/// On what the player faces if that will have it, and otherwise on the player.
Deed use_item(World& world, const Item& item);

/// Whether it is part of any recipe, or loads or is loaded by something.
bool may_combine(const World& world, const Item& item);
Deed combine_items(World& world, const Item& one, const Item& other);

Deed drop_items(World& world, const Item& item, int count);

}  // namespace murk
