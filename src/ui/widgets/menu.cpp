#include "ui/widgets/menu.hpp"

#include "ui/widgets/gestures.hpp"

namespace murk {
namespace {

constexpr int cursor_width = 12;
constexpr int row_gap = 2;
constexpr int widest_item = 250;

}  // namespace

Menu::Menu(std::vector<std::string> items, const Theme& theme, int most_height)
    : items_(std::move(items)), tops_{0} {
    for (std::string& item : items_) {
        item = theme.words(item);
        const IVec2 size = measure_text(item, theme.text(Align::Left, widest_item));
        const int height = std::max(size.y, theme.line_height()) + row_gap;
        panel_.width = std::max(panel_.width, size.x + cursor_width + 3 * Theme::padding);
        tops_.push_back(tops_.back() + height);
    }
    limit_height(most_height);
}

void Menu::limit_height(int most_height) {
    int rows = 0;
    for (std::size_t i = 1; i < tops_.size(); ++i) {
        rows = std::max(rows, tops_[i] - tops_[i - 1]);
        if (tops_[i] + 2 * Theme::padding <= most_height) rows = std::max(rows, tops_[i]);
    }
    panel_.height = rows + 2 * Theme::padding;
}

void Menu::put(IVec2 place, Vec2 anchor) {
    const IVec2 corner = place - IVec2{Vec2{panel_.width, panel_.height} * anchor};
    panel_.x = corner.x;
    panel_.y = corner.y;
}

void Menu::select(std::size_t item) {
    if (empty()) return;
    selected_ = std::min(item, items_.size() - 1);
    first_shown_ = std::min(first_shown_, selected_);
    while (!row_of(selected_)) ++first_shown_;
}

std::optional<std::size_t> Menu::tick(const Input& input, const Theme& theme,
                                      std::vector<SoundCue>& sounds) {
    if (empty()) return std::nullopt;
    const std::size_t count = items_.size(), before = selected_;
    if (input.pressed(Action::Back)) selected_ = (selected_ + 1) % count;
    if (input.pressed(Action::Forward)) selected_ = (selected_ + count - 1) % count;

    bool clicked = false;
    for (std::size_t i = 0; input.now.pointer && i < count; ++i) {
        if (!row_of(i).value_or(Rect{}).contains(*input.now.pointer)) continue;
        selected_ = i;
        clicked = input.pressed(Action::Click);
    }
    select(selected_);

    if (clicked || accepts(input)) {
        theme.play("menu_accept", sounds);
        return selected_;
    }
    if (selected_ != before) theme.play("menu_move", sounds);
    return std::nullopt;
}

void Menu::draw(std::vector<Quad>& quads, const Theme& theme) const {
    theme.draw_panel(quads, panel_);
    for (std::size_t i = 0; i < items_.size(); ++i) {
        const std::optional<Rect> row = row_of(i);
        if (!row) continue;
        const IVec2 at{row->x + Theme::padding, row->y + row_gap / 2};
        if (i == selected_) draw_text(quads, "▶", at, theme.highlight());
        draw_text(quads, items_[i], at + IVec2{cursor_width, 0},
                  i == selected_ ? theme.highlight(Align::Left, widest_item)
                                 : theme.text(Align::Left, widest_item));
    }
    if (first_shown_ > 0)
        draw_text(quads, "▲", {panel_.x + panel_.width - 4, panel_.y + 2},
                  theme.text(Align::Right));
    if (!empty() && !row_of(items_.size() - 1)) {
        draw_text(quads, "▼",
                  {panel_.x + panel_.width - 4, panel_.y + panel_.height - theme.line_height() - 2},
                  theme.text(Align::Right));
    }
}

std::optional<Rect> Menu::row_of(std::size_t item) const {
    const int top = tops_[item] - tops_[first_shown_], height = tops_[item + 1] - tops_[item];
    if (top < 0 || top + height > panel_.height - 2 * Theme::padding) return std::nullopt;
    return Rect{panel_.x, panel_.y + Theme::padding + top, panel_.width, height};
}

}  // namespace murk
