#include <algorithm>

#include "asset/equipment_slots.hpp"
#include "bake/sheets/vocabulary.hpp"
#include "core/format.hpp"

namespace murk {
namespace {

constexpr double most_of_an_item = 999'999;

std::vector<std::string> sorted_recipe(const Properties& sheet) {
    std::vector<std::string> parts = get_texts(sheet, "recipe");
    std::ranges::sort(parts);
    return parts;
}

}  // namespace

MarkupKeys item_keys() {
    return {text_key("name", Refers::Words),
            text_key("description", Refers::Words),
            text_key("model", Refers::Model),
            text_key("icon", Refers::Picture),
            whole_key("stack", 1, most_of_an_item),
            whole_key("price", 0, most_of_an_item),
            choice_key("slot", {equipment_slots.begin(), equipment_slots.end()}),
            number_key("heal", 0, 1e6),
            number_key("restore", 0, 1e6),
            flag_key("cure"),
            flag_key("usable"),
            text_key("note", Refers::Words),
            flag_key("key"),
            list_key("recipe", Refers::Item),
            whole_key("makes", 1, most_of_an_item)};
}

void review_item(const SheetReview& review) {
    const std::vector<std::string> parts = sorted_recipe(review.sheet);
    if (parts.empty()) return;
    if (parts.size() != 2) {
        return review.problems.error(
            review.place_of("recipe"),
            format_text("a recipe names two items, not {}; for more, combine them in steps",
                        parts.size()));
    }
    for (const auto& [name, sheet] : review.items) {
        if (name == review.name) break;
        if (sorted_recipe(sheet) != parts) continue;
        review.problems.error(review.place_of("recipe"),
                              format_text("'{}' and '{}' already make '{}'; change one recipe",
                                          parts[0], parts[1], name));
    }
}

MarkupKeys player_inventory_keys() {
    return {for_each_of(Refers::Item, whole_key("items.*", 0, most_of_an_item)),
            list_key("equipped", Refers::Item), whole_key("slots", 1, 999),
            text_key("money", Refers::Item)};
}

void review_player(const SheetReview& review) {
    std::map<std::string, std::string> worn;  // by slot
    for (const std::string& item : get_texts(review.sheet, "equipped")) {
        if (!review.items.contains(item)) continue;
        const std::string slot = equipment_slot_of(sheet_named(review.items, item));
        if (slot.empty()) {
            review.problems.error(
                review.place_of("equipped"),
                format_text("'{}' cannot be equipped; give it a 'slot' in items.toml", item));
        } else if (const auto [other, is_first] = worn.try_emplace(slot, item); !is_first) {
            review.problems.error(review.place_of("equipped"),
                                  format_text("'{}' and '{}' both go in the slot '{}'; equip one",
                                              other->second, item, slot));
        }
    }
}

MarkupKeys pickup_markup() {
    return {text_key("item", Refers::Item), whole_key("count", 1, most_of_an_item),
            text_key("model", Refers::Model), flag_key("glint"), flag_key("flat")};
}

MarkupKeys trader_markup() {
    return {list_key("sells", Refers::Item), number_key("pays", 0, 1)};
}

}  // namespace murk
