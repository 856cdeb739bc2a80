#include "ui/save/slot_list.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "ui/widgets/gestures.hpp"

namespace murk {
namespace {

constexpr Rect cards_area{28, 44, 264, 164};
constexpr int card_gap = 2;

std::string_view words_for(const SaveSlot& slot) {
    if (slot.label) return slot.label->place;
    if (slot.empty()) return "Empty"_words;
    return slot.fault == SaveFault::Newer ? "From a newer version"_words : "Damaged"_words;
}

/// Formats ticks as `1:02:03`.
std::string play_time(std::uint64_t ticks) {
    const std::uint64_t seconds = ticks / ticks_a_second;
    return format_text("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::vector<int> slots_to_list(const UiContext& ui, bool with_autosaves) {
    SaveSlots& saves = *ui.services.saves;
    std::vector<int> numbers;
    if (with_autosaves && !saves.slot(autosave_slot).empty()) numbers.push_back(autosave_slot);
    const int last = ui.game.settings().saves.slots;
    for (int number = 1; number <= last; ++number) numbers.push_back(number);
    // The game may once have had more slots.
    for (const int number : saves.used_slots()) {
        if (with_autosaves && (number < autosave_slot || number > last)) numbers.push_back(number);
    }
    return numbers;
}

}  // namespace

SlotList::SlotList(const UiContext& ui, bool with_autosaves, int selected)
    : numbers_(slots_to_list(ui, with_autosaves)),
      card_height_(ui.theme().line_height() + 2 * Theme::padding) {
    refresh(ui);
    selected_ =
        static_cast<int>(std::ranges::find(numbers_, selected) - numbers_.begin()) % count();
    shown_ = std::clamp(cards_area.height / (card_height_ + card_gap), 1, count());
    top_ = std::max(selected_ - shown_ + 1, 0);
}

void SlotList::refresh(const UiContext& ui) {
    ui.services.saves->refresh();
    slots_.clear();
    for (const int number : numbers_) slots_.push_back(ui.services.saves->slot(number));
}

bool SlotList::tick(const Input& input, UiContext& ui) {
    const int before = selected_;
    if (input.pressed(Action::Back)) selected_ = (selected_ + 1) % count();
    if (input.pressed(Action::Forward)) selected_ = (selected_ + count() - 1) % count();
    bool clicked = false;
    for (int index = top_; input.now.pointer && index < top_ + shown_; ++index) {
        if (!card_of(index).contains(*input.now.pointer)) continue;
        selected_ = index;
        clicked = input.pressed(Action::Click);
    }
    // A click above or below the cards, where the arrows are, scrolls.
    if (input.now.pointer && input.pressed(Action::Click) && !clicked) {
        if (input.now.pointer->y < card_of(top_).y && top_ > 0) selected_ = top_ - 1;
        if (input.now.pointer->y >= card_of(top_ + shown_).y && top_ + shown_ < count())
            selected_ = top_ + shown_;
    }
    top_ = std::clamp(top_, selected_ - shown_ + 1, selected_);
    if (selected_ != before && !clicked) ui.play("menu_move");
    return clicked || accepts(input);
}

void SlotList::draw(std::vector<Quad>& quads, const Theme& theme) const {
    for (int index = top_; index < top_ + shown_; ++index) draw_card(quads, theme, index);
    const int right = cards_area.x + cards_area.width + 4;
    if (top_ > 0) draw_text(quads, "▲", {right, card_of(top_).y + Theme::padding}, theme.text());
    if (top_ + shown_ < count())
        draw_text(quads, "▼", {right, card_of(top_ + shown_ - 1).y + Theme::padding}, theme.text());
}

Rect SlotList::card_of(int index) const {
    const int step = card_height_ + card_gap;
    const int top = cards_area.y + (cards_area.height - shown_ * step) / 2;
    return {cards_area.x, top + (index - top_) * step, cards_area.width, card_height_};
}

void SlotList::draw_card(std::vector<Quad>& quads, const Theme& theme, int index) const {
    const Rect card = card_of(index);
    const SaveSlot& slot = slots_[index];
    const int number = numbers_[index], y = card.y + Theme::padding;
    theme.draw_panel(quads, card);
    TextStyle style = index == selected_ ? theme.highlight() : theme.text();
    if (index == selected_) draw_text(quads, "▶", {card.x + Theme::padding, y}, style);
    if (!slot.label && index != selected_) style.colour = to_rgba8(to_vec3(style.colour) * 0.6f);

    constexpr int cursor = 12, widest_name = 64;
    const ShortText autosave = fitted(theme.short_words("Auto"_words), style, widest_name);
    const int left = card.x + Theme::padding + cursor;
    draw_text(quads, number <= autosave_slot ? autosave : ShortText{std::to_string(number)},
              {left, y}, style);

    const bool has_autosaves = std::ranges::min(numbers_) <= autosave_slot;
    const int middle =
        left + measure_text(has_autosaves ? autosave : ShortText{"00"}, style).x + Theme::padding;
    int right = card.x + card.width - Theme::padding - 2;
    if (slot.label) {
        const std::string time = play_time(slot.label->ticks);
        right -= measure_text(time, style).x;
        draw_text(quads, time, {right, y}, style);
        right -= Theme::padding;
    }
    constexpr std::size_t longest_place = 400;  // bytes; a save may claim any length
    const ShortText place = theme.short_words(words_for(slot).substr(0, longest_place));
    draw_text(quads, fitted(place, style, right - middle), {middle, y}, style);
}

}  // namespace murk
