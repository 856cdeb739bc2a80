// The keys of the game's rules, a file for each topic.
#pragma once

#include <functional>

#include "asset/sheets.hpp"
#include "bake/markup/keys.hpp"

namespace murk {

/// One table of a TOML file, for checks that need more than one of its keys.
struct SheetReview {
    const std::string& name;
    const Properties& sheet;
    const Sheets& items;
    /// The line of a key, or else of the table.
    std::function<Place(std::string_view key)> place_of;
    Problems& problems;
};

// In items.toml.
MarkupKeys item_keys();
MarkupKeys weapon_keys();
void review_item(const SheetReview& review);
void review_weapon(const SheetReview& review);

// In actors.toml.
MarkupKeys player_stat_keys();
MarkupKeys player_inventory_keys();
void review_player(const SheetReview& review);
MarkupKeys enemy_keys();
void review_enemy(const SheetReview& review);

// In quests.toml.
MarkupKeys quest_keys();
void review_quest(const SheetReview& review);

// The parameters of entities.
MarkupKeys pickup_markup();
MarkupKeys trader_markup();
MarkupKeys enemy_markup();
MarkupKeys lock_markup();

}  // namespace murk
