// What the player carries and has stored. Items go by the names of their tables in items.toml.
#pragma once

#include "asset/content.hpp"
#include "core/ledger.hpp"

namespace murk {

struct Catalogue;
class ItemHooks;

/// Of one item in one place.
inline constexpr int most_items = 999'999;

struct Stack {
    std::string item;
    int count = 0;

    bool operator==(const Stack&) const = default;
};

/// Each item once, in the order that they came. How they fill slots follows from their counts.
using Holdings = std::vector<Stack>;

struct Inventory {
    Ref<Catalogue> catalogue;
    Ref<ItemHooks> hooks;  // null where no scripts run
    Holdings carried;
    Holdings stored;                                           // in every chest
    std::map<std::string, std::string, std::less<>> equipped;  // items, by slot
};

Inventory new_inventory(const Content& content);
/// Reading forgets items that the game no longer has. All else stays, even if it overfills the
/// slots.
void keep(Ledger ledger, Inventory& inventory);

/// How many are carried, the equipped one included.
int count_of(const Inventory& inventory, std::string_view item);
/// How many more could be.
int room_for(const Inventory& inventory, std::string_view item);
int slots_used(const Inventory& inventory);

/// Adds as many as fit, and says how many that was.
int give_items(Inventory& inventory, std::string_view item, int count = 1);
/// Takes all of them or none. The last one is unequipped as it goes.
bool take_items(Inventory& inventory, std::string_view item, int count = 1);

/// The item in a slot such as "weapon", "spell" or "armour", or "".
std::string_view equipped_in(const Inventory& inventory, std::string_view slot);
bool is_equipped(const Inventory& inventory, std::string_view item);
/// False unless it is carried and has a slot.
bool equip_item(Inventory& inventory, std::string_view item);
void unequip_item(Inventory& inventory, std::string_view item);

/// Into the chest and out of it. Each moves as many as it can, and says how many.
int store_items(Inventory& inventory, std::string_view item, int count);
int fetch_items(Inventory& inventory, std::string_view item, int count);

}  // namespace murk
