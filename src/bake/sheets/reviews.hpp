// Checks of a TOML table that need more than one of its keys.
#pragma once

#include <functional>

#include "asset/sheets.hpp"
#include "core/problem.hpp"

namespace murk {

/// The table that is being checked.
struct SheetReview {
    const std::string& name;
    const Properties& sheet;
    const Sheets& items;
    /// Returns the line of a key, or else of the table.
    std::function<Place(std::string_view key)> place_of;
    Problems& problems;
};

void review_item(const SheetReview& review);
void review_weapon(const SheetReview& review);
void review_player(const SheetReview& review);
void review_enemy(const SheetReview& review);
void review_quest(const SheetReview& review);

}  // namespace murk
