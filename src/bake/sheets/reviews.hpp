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

/// `file` is such as "items.toml".
void review_sheet(std::string_view file, const SheetReview& review);

}  // namespace murk
