#include "game/items/trade.hpp"

namespace murk {

Wares wares_of(const World& world, Entity trader) {
    const KeyValues values = world.identity_of(trader).values();
    return {get_texts(values.given, "sells"), std::clamp(values.number("pays"), 0.0f, 1.0f),
            values.text("say")};
}

std::vector<const Item*> on_offer(const Inventory& inventory, const Wares& wares) {
    std::vector<const Item*> items;
    for (const std::string& name : wares.sells) {
        const Item* item = inventory.catalogue->find(name);
        if (item == nullptr || name == inventory.catalogue->money) continue;
        const bool owned = count_of(inventory, name) > 0 ||
                           std::ranges::count(inventory.stored, name, &Stack::item) > 0;
        if (!(owned && item->is_unique()) && std::ranges::count(items, item) == 0)
            items.push_back(item);
    }
    return items;
}

int offer_for(const Inventory& inventory, const Wares& wares, const Item& item) {
    const std::string& money = inventory.catalogue->money;
    if (item.key || money.empty() || item.name == money) return 0;
    // The allowance keeps 0.7 of 10 from coming to 6.
    return static_cast<int>(item.price * (double{wares.pays} + 1e-7));
}

ItemResult buy_items(World& world, const Item& item, int count) {
    const Inventory& inventory = world.progress.inventory;
    const std::string& money = inventory.catalogue->money;
    const std::int64_t cost = std::int64_t{item.price} * count;
    if (cost > count_of(inventory, money))
        return {.words = world.words("You cannot afford it."_words)};
    ItemResult result = exchange_items(world, {{money, static_cast<int>(cost)}}, item, count);
    if (!result.done) return result;
    return {true, world.words("Bought: {1}"_words, {counted(world, item, count)}), "coins"};
}

ItemResult sell_items(World& world, const Wares& wares, const Item& item, int count) {
    Inventory& inventory = world.progress.inventory;
    const std::string& money = inventory.catalogue->money;
    const std::int64_t paid = std::int64_t{offer_for(inventory, wares, item)} * count;
    if (paid > room_for(inventory, money))
        return {.words = world.words("You can carry no more money."_words)};
    if (paid <= 0 || !take_items(inventory, item.name, count))
        return {.words = world.words("That cannot be sold."_words)};
    give_items(inventory, money, static_cast<int>(paid));
    return {true, world.words("Sold: {1}"_words, {counted(world, item, count)}), "coins"};
}

}  // namespace murk
