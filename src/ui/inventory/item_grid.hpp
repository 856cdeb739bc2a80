// Items as icons in a panel that scrolls.
#pragma once

#include "game/input.hpp"
#include "game/inventory/inventory.hpp"
#include "ui/inventory/icons.hpp"
#include "ui/theme.hpp"

namespace murk {

struct ItemCell {
    const Item* item = nullptr;  // null for an empty slot
    int count = 0;
    std::string label;  // in the corner: a count or a price
    bool equipped = false;
    bool faded = false;
};

/// A cell for each of the player's slots, or with no limit, for each item. Neither notes nor money.
std::vector<ItemCell> slot_cells(const Inventory& inventory);
/// A cell for each item.
std::vector<ItemCell> holding_cells(const Catalogue& catalogue, const Holdings& holdings);

/// Right and down, in cells. A direction that is held repeats.
class GridKeys {
public:
    IVec2 step(const Input& input);

private:
    IVec2 held_{0};
    int ticks_held_ = 0;
};

class ItemGrid {
public:
    static constexpr int cell_side = 44, rows = 3;
    static constexpr int panel_height = rows * cell_side + 10;

    ItemGrid(const Rect& panel, int columns) : panel_(panel), columns_(columns) {}

    /// The cursor stays where it is, if it can. Unless `exact`, empty cells fill the panel.
    void fill(std::vector<ItemCell> cells, bool exact = false);

    /// False, and nothing moves, at the edge.
    bool move(IVec2 step);
    /// Comes in from the side, level with the other's cursor.
    void enter_from(const ItemGrid& other);
    /// Puts the cursor under the pointer, if that is on a cell, and answers the scroll arrows.
    bool point(const Input& input);

    void draw(std::vector<Quad>& quads, const Theme& theme, const Icons& icons, bool focused) const;

    [[nodiscard]] const ItemCell& current() const { return cells_[cursor]; }
    [[nodiscard]] Rect place_of(int cell) const;

    int cursor = 0;
    std::optional<int> marked;

private:
    [[nodiscard]] int count() const { return static_cast<int>(cells_.size()); }
    [[nodiscard]] int last_row() const { return (count() - 1) / columns_; }
    [[nodiscard]] bool shows(int cell) const;
    /// Empty if there is nothing more that way. `way` is -1 for up and 1 for down.
    [[nodiscard]] std::optional<Rect> arrow(int way) const;
    void follow_cursor();

    Rect panel_;
    int columns_;
    int first_row_ = 0;
    std::vector<ItemCell> cells_{1};
};

}  // namespace murk
