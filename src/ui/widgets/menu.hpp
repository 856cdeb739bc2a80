// A column of choices, for keyboard, mouse and gamepad alike.
#pragma once

#include "game/input/input.hpp"
#include "ui/widgets/theme.hpp"

namespace murk {

class Menu {
public:
    Menu() = default;
    /// Translates the items and fits a panel round them. A list taller than `most_height` scrolls.
    Menu(std::vector<std::string> items, const Theme& theme, int most_height = 200);

    /// Fits the panel to as many whole rows as `most_height` has room for, and at least to one.
    void limit_height(int most_height);
    /// Puts the point that is `anchor` of the way across and down the panel at `place`.
    void put(IVec2 place, Vec2 anchor);

    /// Returns the item that was picked in this tick, if any.
    std::optional<std::size_t> tick(const Input& input, const Theme& theme,
                                    std::vector<SoundCue>& sounds);
    void draw(std::vector<Quad>& quads, const Theme& theme) const;

    /// An index past the end selects the last item.
    void select(std::size_t item);
    [[nodiscard]] std::size_t selected() const { return selected_; }
    [[nodiscard]] bool empty() const { return items_.empty(); }
    [[nodiscard]] const Rect& panel() const { return panel_; }

private:
    /// Is empty if the item is scrolled out of sight.
    [[nodiscard]] std::optional<Rect> row_of(std::size_t item) const;

    std::vector<std::string> items_;
    std::vector<int> tops_;  // of each item and of the end, in pixels from the first
    Rect panel_;
    std::size_t selected_ = 0;
    std::size_t first_shown_ = 0;
};

}  // namespace murk
