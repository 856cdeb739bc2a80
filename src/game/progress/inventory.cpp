#include "game/progress/inventory.hpp"

#include <algorithm>

#include "game/sheets/catalogue.hpp"

namespace murk {
namespace {

int count_in(const ItemStacks& stacks, std::string_view item) {
    const auto found = std::ranges::find(stacks, item, &Stack::item);
    return found == stacks.end() ? 0 : found->count;
}

void change_count(ItemStacks& stacks, std::string_view item, int change) {
    auto found = std::ranges::find(stacks, item, &Stack::item);
    if (found == stacks.end()) found = stacks.insert(found, {std::string{item}, 0});
    found->count = std::min(found->count + change, most_items);
    if (found->count <= 0) stacks.erase(found);
}

int slots_for(const Item& item, int count) {
    return item.takes_slot ? (count + item.stack - 1) / item.stack : 0;
}

void forget_unknown(ItemStacks& stacks, const ItemCatalogue& catalogue) {
    for (const Stack& stack : std::exchange(stacks, {})) {
        if (catalogue.find(stack.item) != nullptr)
            change_count(stacks, stack.item, std::clamp(stack.count, 0, most_items));
    }
}

}  // namespace

Inventory new_inventory(const Content& content) {
    Inventory inventory{.catalogue = share(ItemCatalogue{content.info()})};
    const Properties& player = sheet_named(content.info().actors, player_sheet);
    const Properties counts = inner_table(player, "items");
    const std::vector<std::string> worn = get_texts(player, "equipped");
    for (const std::string& item : worn) {
        if (!counts.contains(item)) change_count(inventory.carried, item, 1);
    }
    for (const auto& [item, count] : counts)
        change_count(inventory.carried, item, static_cast<int>(get_number(counts, item, 0)));
    forget_unknown(inventory.carried, *inventory.catalogue);
    for (const std::string& item : worn) equip_item(inventory, item);
    return inventory;
}

void serialize(Archive archive, Stack& stack) {
    if (archive.is_reading()) stack = {};
    archive("item", stack.item);
    archive("count", stack.count);
}

void serialize(Archive archive, Inventory& inventory) {
    archive("carried", inventory.carried);
    archive("stored", inventory.stored);
    archive("equipped", inventory.equipped);
    if (!archive.is_reading()) return;
    forget_unknown(inventory.carried, *inventory.catalogue);
    forget_unknown(inventory.stored, *inventory.catalogue);
    // Items are equipped afresh, since the maker may have changed their slots.
    for (const auto& [slot, item] : std::exchange(inventory.equipped, {}))
        equip_item(inventory, item);
}

int count_of(const Inventory& inventory, std::string_view item) {
    return count_in(inventory.carried, item);
}

int room_for(const Inventory& inventory, std::string_view name) {
    const ItemCatalogue& catalogue = *inventory.catalogue;
    const Item* item = catalogue.find(name);
    if (item == nullptr) return 0;
    const int held = count_of(inventory, name);
    if (!catalogue.slots || !item->takes_slot) return most_items - held;
    const std::int64_t slots =
        slots_for(*item, held) + std::max(*catalogue.slots - slots_used(inventory), 0);
    return static_cast<int>(std::min<std::int64_t>(slots * item->stack, most_items)) - held;
}

int slots_used(const Inventory& inventory) {
    std::int64_t used = 0;
    for (const Stack& stack : inventory.carried)
        used += slots_for(inventory.catalogue->get(stack.item), stack.count);
    return static_cast<int>(std::min<std::int64_t>(used, std::numeric_limits<int>::max()));
}

int give_items(Inventory& inventory, std::string_view item, int count) {
    const int given = std::clamp(count, 0, room_for(inventory, item));
    if (given > 0) change_count(inventory.carried, item, given);
    return given;
}

bool take_items(Inventory& inventory, std::string_view item, int count) {
    const int held = count_of(inventory, item);
    if (count < 0 || count > held) return false;
    // The name is copied, since `item` may be a view of a string that is about to be erased.
    const std::string name{item};
    if (count == held) unequip_item(inventory, name);
    change_count(inventory.carried, name, -count);
    return true;
}

std::string_view equipped_in(const Inventory& inventory, std::string_view slot) {
    const auto found = inventory.equipped.find(slot);
    return found == inventory.equipped.end() ? std::string_view{} : found->second;
}

bool is_equipped(const Inventory& inventory, std::string_view name) {
    const Item* item = inventory.catalogue->find(name);
    return item != nullptr && !item->slot.empty() && equipped_in(inventory, item->slot) == name;
}

bool equip_item(Inventory& inventory, std::string_view name) {
    const Item* item = inventory.catalogue->find(name);
    if (item == nullptr || item->slot.empty() || count_of(inventory, name) == 0) return false;
    inventory.equipped[item->slot] = item->name;
    return true;
}

void unequip_item(Inventory& inventory, std::string_view item) {
    if (is_equipped(inventory, item)) inventory.equipped.erase(inventory.catalogue->get(item).slot);
}

int store_items(Inventory& inventory, std::string_view item, int count) {
    const int moved = std::clamp(
        count, 0,
        std::min(count_of(inventory, item), most_items - count_in(inventory.stored, item)));
    change_count(inventory.stored, item, moved);
    take_items(inventory, item, moved);
    return moved;
}

int fetch_items(Inventory& inventory, std::string_view item, int count) {
    const int moved =
        give_items(inventory, item, std::min(count, count_in(inventory.stored, item)));
    change_count(inventory.stored, item, -moved);
    return moved;
}

}  // namespace murk
