// A column of cards, one for each save slot.
#pragma once

#include "game/save/save_slots.hpp"
#include "ui/screen/screen.hpp"

namespace murk {

class SlotList {
public:
    /// Lists the player's slots. The latest autosave goes before them, and earlier ones after.
    SlotList(const UiContext& ui, bool with_autosaves, int selected);

    /// Reads the saves again.
    void refresh(const UiContext& ui);
    /// Returns true if the selected slot was picked in this tick.
    bool tick(const Input& input, UiContext& ui);
    void draw(std::vector<Quad>& quads, const Theme& theme) const;

    [[nodiscard]] int selected() const { return numbers_[selected_]; }

private:
    [[nodiscard]] int count() const { return static_cast<int>(slots_.size()); }
    [[nodiscard]] Rect card_of(int index) const;
    void draw_card(std::vector<Quad>& quads, const Theme& theme, int index) const;

    std::vector<int> numbers_;  // of each card's slot
    int selected_ = 0;
    int top_ = 0;  // the first that is in sight
    int shown_ = 1;
    int card_height_;
    std::vector<SaveSlot> slots_;
};

}  // namespace murk
