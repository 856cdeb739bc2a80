// What the inventory, the chest and the trader's screens share: headings along the top, panels in
// the middle, and words about one item at the bottom.
#pragma once

#include "game/game.hpp"
#include "game/items/item_actions.hpp"
#include "ui/inventory/item_grid.hpp"
#include "ui/screen/screen.hpp"
#include "ui/widgets/theme.hpp"

namespace murk {

/// Draws `name` at the left of `width` pixels and `value` at the right.
void draw_pair(std::vector<Quad>& quads, const TextStyle& style, IVec2 at, int width,
               std::string_view name, std::string_view value,
               std::optional<Rgba8> value_colour = {});

/// Draws an item's title and description at the foot. Long text shows a page at a time.
void draw_item_words(std::vector<Quad>& quads, const Theme& theme, std::string_view title,
                     std::string_view aside, std::string_view text, int ticks);

class ItemScreen : public Screen {
public:
    static constexpr int margin = 8, heading_top = 6, panel_top = 24;

protected:
    explicit ItemScreen(UiContext& ui) : icons_(ui.game.content()) {}

    /// Opens a menu beside the cell.
    void offer(std::vector<MenuEntry> choices, const Rect& cell, const UiContext& ui);
    /// Returns false if no menu is open.
    bool tick_menu(const Input& input, UiContext& ui);
    void report(const ItemResult& result, UiContext& ui);
    /// Call this when the cursor has moved.
    void moved(UiContext& ui);

    static void draw_backdrop(Frame& frame);
    /// Draws the description and any open menu. `item` may be null.
    void draw_foot(Frame& frame, const UiContext& ui, const Item* item,
                   std::string_view aside = {}) const;

    Icons icons_;
    GridKeys keys_;
    std::string message_;  // translated; it takes the description's place until the cursor moves
    int ticks_on_item_ = 0;

private:
    std::vector<MenuEntry> choices_;
    Menu menu_;
};

/// Draws the player's condition, statistics and money. `ticks` moves the pulse.
void draw_status_panel(std::vector<Quad>& quads, const Rect& panel, const Game& game,
                       const Theme& theme, int ticks);

}  // namespace murk
