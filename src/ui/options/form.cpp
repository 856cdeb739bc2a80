#include "ui/options/form.hpp"

#include "ui/widgets/gestures.hpp"

namespace murk {
namespace {

constexpr int form_margin = 12;  // pixels; a television hides the picture's edges
constexpr int form_width = interface_size.x - 2 * form_margin;
constexpr int form_inside = form_width - 2 * Theme::padding;
constexpr int pointer_width = 11;
constexpr int bar_width = 12;
constexpr int rule_gap = 5;
constexpr const char* reset_hint = "Puts this page back as it began."_words;
constexpr const char* reset_again = "Press again to reset this page."_words;

}  // namespace

void Form::lay_out(const Theme& theme) {
    const TextStyle hint_style = theme.text(Align::Centre, form_inside);
    int hint_height = 0;
    for (const std::string_view hint : shape_.hints)
        hint_height = std::max(hint_height, measure_text(theme.words(hint), hint_style).y);
    for (const char* hint : {reset_hint, reset_again})
        hint_height = std::max(hint_height, measure_text(theme.words(hint), hint_style).y);

    row_height_ = theme.line_height() + 1;
    const int fixed = row_height_ + rule_gap + hint_height + 2 * Theme::padding - 2;
    const int title = row_height_ + 8;
    const int room = (shape_.shows_game ? interface_size.y * 9 / 20
                                        : interface_size.y - 2 * Theme::padding - title) -
                     fixed;
    rows_shown_ = std::clamp(room / row_height_, 1, shape_.rows);
    const int height = fixed + rows_shown_ * row_height_;
    const int top = shape_.shows_game ? interface_size.y - Theme::padding - height
                                      : (interface_size.y - height + title) / 2;
    panel_ = {form_margin, top, form_width, height};
    first_shown_ = std::min(first_shown_, shape_.rows - rows_shown_);
}

Form::Answer Form::tick(const Input& input, UiContext& ui) {
    using enum Answer::Kind;
    if (cancels(input)) return {Close};
    const std::array before{row_, column_, button_};
    Answer answer = follow_keys(input);
    dragging_ &= input.held(Action::Click);
    if (input.now.pointer && answer.kind == None) answer = follow_pointer(input);

    if (before != std::array{row_, column_, button_}) {
        asked_to_reset_ = false;
        ui.play("menu_move");
    }
    if (answer.kind != Reset) return answer;
    ui.play("menu_accept");
    asked_to_reset_ = !asked_to_reset_;
    return asked_to_reset_ ? Answer{} : answer;
}

Form::Answer Form::follow_keys(const Input& input) {
    const bool fresh = input.pressed(Action::Forward) || input.pressed(Action::Back) ||
                       input.pressed(Action::Left) || input.pressed(Action::Right);
    ticks_held_ = fresh ? 0 : ticks_held_ + 1;

    if (const int down = pushed(input, Action::Forward, Action::Back); down != 0) {
        const int count = shape_.rows + 1;
        // Only a fresh press goes round the end.
        row_ = fresh ? (row_ + down + count) % count : std::clamp(row_ + down, 0, count - 1);
        if (row()) first_shown_ = std::clamp(first_shown_, row_ - rows_shown_ + 1, row_);
    } else if (const int right = pushed(input, Action::Left, Action::Right); right != 0) {
        if (!row())
            button_ = right > 0 ? 1 : 0;
        else if (shape_.columns > 1)
            column_ = std::clamp(column_ + right, 0, shape_.columns - 1);
        else
            return {Answer::Kind::Step, right};
    }
    return accepts(input) ? accept() : Answer{};
}

Form::Answer Form::follow_pointer(const Input& input) {
    using enum Answer::Kind;
    const IVec2 pointer = *input.now.pointer;
    const bool clicked = input.pressed(Action::Click);
    if (dragging_ && row()) return {.kind = Drag, .x = pointer.x};

    if (const Rect bar = scroll_bar(); bar.contains(pointer) && rows_shown_ < shape_.rows) {
        if (!input.held(Action::Click)) return {};
        const int middle = (pointer.y - bar.y) * shape_.rows / bar.height;
        first_shown_ = std::clamp(middle - rows_shown_ / 2, 0, shape_.rows - rows_shown_);
        if (row()) row_ = std::clamp(row_, first_shown_, first_shown_ + rows_shown_ - 1);
        return {};
    }
    for (const int index : {0, 1}) {
        if (!button(index).contains(pointer)) continue;
        row_ = shape_.rows;
        button_ = index;
        return clicked ? accept() : Answer{};
    }
    for (int i = 0; i < shape_.rows; ++i) {
        if (!row_place(i).value_or(Rect{}).contains(pointer)) continue;
        row_ = i;
        for (int j = 0; j < shape_.columns; ++j) {
            if (!cell(i, j).value_or(Rect{}).contains(pointer)) continue;
            column_ = j;
            dragging_ = clicked;
            if (clicked) return {.kind = Click, .x = pointer.x};
        }
    }
    return {};
}

Form::Answer Form::accept() const {
    using enum Answer::Kind;
    return {row() ? Accept : button_ == 0 ? Reset : Close};
}

int Form::pushed(const Input& input, Action less, Action more) const {
    constexpr int first_repeat = 24, later_repeats = 5;  // ticks
    const bool repeats = ticks_held_ >= first_repeat && ticks_held_ % later_repeats == 0;
    return pressed_step({input.now, repeats ? TickInput{} : input.before}, less, more);
}

void Form::draw(std::vector<Quad>& quads, const Theme& theme, std::string_view title,
                std::string_view hint) const {
    if (!shape_.shows_game) Theme::dim(quads);
    const ShortText heading = fitted(theme.short_words(title), theme.text(), form_inside);
    const Rect tab{panel_.x, panel_.y - row_height_ - 8,
                   measure_text(heading, theme.text()).x + 2 * Theme::padding, row_height_ + 6};
    theme.draw_panel(quads, tab);
    draw_text(quads, heading, {tab.x + Theme::padding, tab.y + 4}, theme.highlight());
    theme.draw_panel(quads, panel_);
    draw_scroll_bar(quads, theme);

    for (const int index : {0, 1}) {
        const Rect place = button(index);
        const bool selected = !row() && button_ == index;
        const TextStyle style = selected ? theme.highlight() : theme.text();
        const ShortText label = fitted(theme.short_words(index == 0 ? "Reset"_words : "Back"_words),
                                       style, place.width - 2 * pointer_width);
        const int left = place.x + (place.width - measure_text(label, style).x) / 2;
        draw_text(quads, label, {left, place.y}, style);
        if (selected) draw_text(quads, "▶", {left - pointer_width, place.y}, style);
    }

    const int left = panel_.x + Theme::padding, rule = button(0).y - 3;
    quads.push_back({.place = {left, rule, form_inside, 1},
                     .colour = theme.settings.border_colour,
                     .blend = Blend::Average});
    TextStyle style = asked_to_reset_ ? theme.highlight() : theme.faint();
    style.align = Align::Centre;
    style.width = form_inside;
    const bool on_reset = !row() && button_ == 0;
    const ShortText warning = theme.short_words(asked_to_reset_ ? reset_again : reset_hint);
    draw_text(quads, on_reset ? warning : hint, {left, scroll_bar().y + scroll_bar().height + 1},
              style);
}

void Form::draw_scroll_bar(std::vector<Quad>& quads, const Theme& theme) const {
    if (rows_shown_ == shape_.rows) return;
    const Rect bar = scroll_bar();
    const int x = bar.x + 3;
    quads.push_back({{x + 1, bar.y, 2, bar.height}, theme.settings.border_colour});
    quads.push_back({{x, bar.y + bar.height * first_shown_ / shape_.rows, 4,
                      bar.height * rows_shown_ / shape_.rows + 1},
                     theme.settings.text_colour});
}

void Form::draw_label(std::vector<Quad>& quads, const Theme& theme, int row,
                      std::string_view label) const {
    const std::optional<Rect> first = cell(row, 0);
    if (!first) return;
    const TextStyle style = row == row_ ? theme.highlight() : theme.text();
    const int left = panel_.x + Theme::padding + pointer_width;
    if (row == row_) draw_text(quads, "▶", {left - pointer_width, first->y}, style);
    draw_text(quads, fitted(theme.short_words(label), style, first->x - left - 2), {left, first->y},
              style);
}

void Form::draw_within(std::vector<Quad>& quads, std::string_view text, Rect place,
                       TextStyle style) {
    const ShortText shown = fitted(text, style, place.width);
    style.align = Align::Centre;
    draw_text(quads, shown, {place.x + place.width / 2, place.y}, style);
}

std::optional<Rect> Form::cell(int row, int column) const {
    const std::optional<Rect> place = row_place(row);
    if (!place) return std::nullopt;
    const int width = shape_.columns == 1 ? 132 : 184 / shape_.columns;
    return Rect{place->x + place->width - (shape_.columns - column) * width, place->y, width,
                row_height_};
}

std::optional<int> Form::row() const {
    return row_ < shape_.rows ? std::optional{row_} : std::nullopt;
}

std::optional<Rect> Form::row_place(int row) const {
    const int slot = row - first_shown_;
    if (slot < 0 || slot >= rows_shown_) return std::nullopt;
    return Rect{panel_.x, panel_.y + Theme::padding + slot * row_height_, form_width - bar_width,
                row_height_};
}

Rect Form::button(int index) const {
    return {panel_.x + Theme::padding + index * form_inside / 2,
            panel_.y + panel_.height - row_height_ - rule_gap, form_inside / 2, row_height_};
}

Rect Form::scroll_bar() const {
    return {panel_.x + form_width - bar_width, panel_.y + Theme::padding, bar_width,
            rows_shown_ * row_height_};
}

}  // namespace murk
