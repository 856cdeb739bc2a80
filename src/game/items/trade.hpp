// Buying and selling. A trader never runs out, of goods or of money.
#pragma once

#include "game/items/item_actions.hpp"
#include "game/world/world.hpp"

namespace murk {

struct Wares {
    std::vector<std::string> sells;
    float pays = 0.5f;  // the share of an item's price that selling it fetches
    std::string greeting;
};

Wares wares_of(const World& world, Entity trader);

/// Lists the goods. A key item or a note is sold only to a player who does not own it.
std::vector<const Item*> on_offer(const Inventory& inventory, const Wares& wares);
/// Returns what the trader pays for one of the item, or 0 if they will not buy it.
int offer_for(const Inventory& inventory, const Wares& wares, const Item& item);

ItemResult buy_items(World& world, const Item& item, int count);
ItemResult sell_items(World& world, const Wares& wares, const Item& item, int count);

}  // namespace murk
