// The items that the player carries and has stored, by the names of their tables in items.toml.
#pragma once

#include "asset/content.hpp"
#include "asset/schema/sheet_keys.hpp"
#include "core/archive.hpp"

namespace murk {

struct ItemCatalogue;
class ItemHooks;

struct Stack {
    std::string item;
    int count = 0;

    bool operator==(const Stack&) const = default;
};

/// Lists each item once, in order of arrival. The slots that they fill follow from the counts.
using ItemStacks = std::vector<Stack>;

struct Inventory {
    Ref<ItemCatalogue> catalogue;
    Ref<ItemHooks> hooks;  // null where no scripts run
    ItemStacks carried;
    ItemStacks stored;                                         // shared by every chest
    std::map<std::string, std::string, std::less<>> equipped;  // items, by slot
};

Inventory new_inventory(const Content& content);
void serialize(Archive archive, Stack& stack);
/// Reading drops items that the game no longer has. The rest stay, even if they overfill the slots.
void serialize(Archive archive, Inventory& inventory);

/// Returns how many are carried, counting an equipped one.
int count_of(const Inventory& inventory, std::string_view item);
/// Returns how many more could be carried.
int room_for(const Inventory& inventory, std::string_view item);
int slots_used(const Inventory& inventory);

/// Adds as many as fit, and returns how many that was.
int give_items(Inventory& inventory, std::string_view item, int count = 1);
/// Takes all of them or none. The last one is unequipped as it goes.
bool take_items(Inventory& inventory, std::string_view item, int count = 1);

/// Returns the item in a slot such as "weapon", "spell" or "armour", or "".
std::string_view equipped_in(const Inventory& inventory, std::string_view slot);
bool is_equipped(const Inventory& inventory, std::string_view item);
/// Returns false unless the item is carried and has a slot.
bool equip_item(Inventory& inventory, std::string_view item);
void unequip_item(Inventory& inventory, std::string_view item);

/// These move as many as they can into the chest and out of it, and return how many.
int store_items(Inventory& inventory, std::string_view item, int count);
int fetch_items(Inventory& inventory, std::string_view item, int count);

}  // namespace murk
