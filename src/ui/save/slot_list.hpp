// A column of cards, one for each save slot.
#pragma once

#include "game/shelf/shelf.hpp"
#include "ui/interface.hpp"

namespace murk {

class SlotList {
public:
    /// From slot `first` to the game's last.
    SlotList(const Interface& interface, int first, int selected);

    /// Reads the shelf again.
    void refresh(const Interface& interface);
    /// Whether the selected slot was picked in this tick.
    bool tick(const Input& input, Interface& interface);
    void draw(std::vector<Quad>& quads, const Theme& theme) const;

    [[nodiscard]] int selected() const { return first_ + selected_; }

private:
    [[nodiscard]] int count() const { return static_cast<int>(slots_.size()); }
    /// `index` counts from the first slot.
    [[nodiscard]] Rect card_of(int index) const;
    void draw_card(std::vector<Quad>& quads, const Theme& theme, int index) const;

    int first_;
    int selected_;
    int top_ = 0;  // the first that is in sight
    int shown_ = 1;
    int card_height_;
    std::vector<SaveSlot> slots_;
};

}  // namespace murk
