// Checks of a TOML table, or of a placed enemy, that need more than one of its keys.
#pragma once

#include <functional>

#include "asset/sheets.hpp"
#include "bake/names.hpp"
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

    void error(std::string_view key, std::string message) const {
        problems.error(place_of(key), std::move(message));
    }
};

/// `file` is such as "items.toml".
void review_sheet(std::string_view file, const SheetReview& review);

/// Checks what an enemy's own properties say of its actor's attacks, drops and clips, and of the
/// level's markers.
void review_placed_enemies(const Level& level, const Sheets& actors, const Names& names,
                           const std::string& file, Problems& problems);

}  // namespace murk
