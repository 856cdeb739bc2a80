// A scrolling grid of item icons.
#pragma once

#include "game/input/input.hpp"
#include "game/progress/inventory.hpp"
#include "ui/inventory/icons.hpp"
#include "ui/widgets/theme.hpp"

namespace murk {

struct ItemCell {
    const Item* item = nullptr;  // null for an empty slot
    int count = 0;
    std::string label;  // in the corner: a count or a price
    bool equipped = false;
    bool faded = false;
};

/// Makes a cell for each slot, or with no limit for each item. Notes and money are left out.
std::vector<ItemCell> slot_cells(const Inventory& inventory);
/// Makes a cell for each item.
std::vector<ItemCell> stack_cells(const ItemCatalogue& catalogue, const ItemStacks& stacks);

/// Turns input into steps right and down, in cells. A direction that is held repeats.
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

    /// Replaces the cells, keeping the cursor. Unless `exact`, empty cells fill the panel.
    void fill(std::vector<ItemCell> cells, bool exact = false);

    /// Moves the cursor. At the edge it stays, and this returns false.
    bool move(IVec2 step);
    /// Brings the cursor in from the side, level with the other grid's.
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
    /// Returns a scroll arrow's place, if there is more that way: -1 is up and 1 is down.
    [[nodiscard]] std::optional<Rect> arrow(int way) const;
    void follow_cursor();

    Rect panel_;
    int columns_;
    int first_row_ = 0;
    std::vector<ItemCell> cells_{1};
};

}  // namespace murk
