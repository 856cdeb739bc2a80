#include "bake/sheets/vocabulary.hpp"

namespace murk {

MarkupKeys item_keys() {
    return {text_key("name", Refers::Words), text_key("model", Refers::Model)};
}

void review_item(const SheetReview& /*review*/) {}

MarkupKeys player_inventory_keys() {
    return {for_each_of(Refers::Item, whole_key("items.*", 1, 1e6))};
}

MarkupKeys pickup_markup() {
    return {text_key("item", Refers::Item)};
}

MarkupKeys trader_markup() {
    return {list_key("sells", Refers::Item)};
}

}  // namespace murk
