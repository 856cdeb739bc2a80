#include "bake/sheets/vocabulary.hpp"

namespace murk {

MarkupKeys weapon_keys() {
    return {number_key("damage", 0, 1e6)};
}

void review_weapon(const SheetReview& /*review*/) {}

MarkupKeys player_stat_keys() {
    return {number_key("health", 1, 1e6)};
}

}  // namespace murk
