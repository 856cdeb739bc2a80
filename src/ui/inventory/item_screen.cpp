#include "ui/inventory/item_screen.hpp"

#include "core/choice.hpp"
#include "ui/widgets/gestures.hpp"

namespace murk {

void draw_pair(std::vector<Quad>& quads, const TextStyle& style, IVec2 at, int width,
               std::string_view name, std::string_view value, std::optional<Rgba8> value_colour) {
    TextStyle right = style;
    right.align = Align::Right;
    right.colour = value_colour.value_or(style.colour);
    const int left_over = width - measure_text(name, style).x - 4;
    const ShortText shown = fitted(value, style, std::max(left_over, width * 2 / 3));
    const int taken = value.empty() ? 0 : measure_text(shown, style).x + 4;
    draw_text(quads, fitted(name, style, width - taken), at, style);
    draw_text(quads, shown, at + IVec2{width, 0}, right);
}

void draw_item_words(std::vector<Quad>& quads, const Theme& theme, std::string_view title,
                     std::string_view aside, std::string_view text, int ticks) {
    constexpr int top = ItemScreen::panel_top + ItemGrid::panel_height + 2, inset = 4;
    constexpr Rect panel{ItemScreen::margin, top, interface_size.x - 2 * ItemScreen::margin,
                         interface_size.y - 6 - top};
    theme.draw_panel(quads, panel);
    const int width = panel.width - 2 * Theme::padding, line = theme.line_height();
    const IVec2 at{panel.x + Theme::padding, panel.y + inset};
    draw_pair(quads, theme.highlight(), at, width, title, aside);

    const int skipped = title.empty() ? 0 : 1;
    const int lines = std::max((panel.height - 2 * inset) / line - skipped, 1);
    const TextStyle style = theme.text(Align::Left, width - 4);
    int pages = 0;
    for (std::string_view rest = text; pages == 0 || !rest.empty(); ++pages)
        take_page(rest, style, lines);
    for (int page = ticks / (lines * 2 * ticks_a_second) % pages; page > 0; --page)
        take_page(text, style, lines);
    draw_text(quads, take_page(text, style, lines), at + IVec2{0, skipped * line}, style);
    if (!text.empty()) {
        draw_text(quads, "▼", {panel.x + panel.width - inset, panel.y + panel.height - line - 2},
                  theme.highlight(Align::Right));
    }
}

void ItemScreen::offer(std::vector<MenuEntry> choices, const Rect& cell, const UiContext& ui) {
    choices_ = std::move(choices);
    menu_ = Menu{names_among(choices_), ui.theme(), ItemGrid::panel_height};
    const Rect size = menu_.panel();
    const int right = cell.x + cell.width;
    const int x = right + size.width <= interface_size.x - margin ? right : cell.x - size.width;
    menu_.put({std::max(x, 0), std::min(cell.y, panel_top + ItemGrid::panel_height - size.height)},
              {0, 0});
}

bool ItemScreen::tick_menu(const Input& input, UiContext& ui) {
    ++ticks_on_item_;
    if (choices_.empty()) return false;
    const bool clicks_away = input.pressed(Action::Click) && input.now.pointer &&
                             !menu_.panel().contains(*input.now.pointer);
    if (backs_out(input) || clicks_away) {
        choices_.clear();
        ui.play("menu_back");
    } else if (const auto picked = menu_.tick(input, ui.theme(), ui.sounds)) {
        std::exchange(choices_, {})[*picked].act(ui);
    }
    return true;
}

void ItemScreen::report(const ItemResult& result, UiContext& ui) {
    ui.play(result.sound);
    message_ = result.words;
    ticks_on_item_ = 0;
    if (result.in_world || ui.dialogue().is_open()) closed = true;
}

void ItemScreen::moved(UiContext& ui) {
    ui.play("menu_move");
    message_.clear();
    ticks_on_item_ = 0;
}

void ItemScreen::draw_backdrop(Frame& frame) {
    Theme::dim(frame.quads);
    Theme::dim(frame.quads);
}

void ItemScreen::draw_foot(Frame& frame, const UiContext& ui, const Item* item,
                           std::string_view aside) const {
    const Theme& theme = ui.theme();
    if (item != nullptr && message_.empty()) {
        draw_item_words(frame.quads, theme, theme.short_words(item->title), aside,
                        theme.short_words(item->description), ticks_on_item_);
    } else {
        draw_item_words(frame.quads, theme, "", "", message_, ticks_on_item_);
    }
    if (choices_.empty()) return;
    // The menu gets a solid backing, or icons would show through its panel.
    const auto [x, y, width, height] = menu_.panel();
    frame.quads.push_back({{x + 1, y + 1, width - 2, height - 2}, theme.settings.panel_colour});
    menu_.draw(frame.quads, theme);
}

}  // namespace murk
