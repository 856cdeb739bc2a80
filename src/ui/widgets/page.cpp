#include "ui/widgets/page.hpp"

namespace murk {
namespace {

constexpr int page_margin = 10;  // pixels

/// Returns nearly the whole picture, less what a television hides and a line of hints below.
Rect page_panel(const Theme& theme) {
    return {page_margin, page_margin, interface_size.x - 2 * page_margin,
            interface_size.y - 2 * page_margin - theme.line_height() - 2};
}

}  // namespace

Rect page_body(const Theme& theme) {
    const Rect panel = page_panel(theme);
    const int heading = theme.line_height() + 13;
    return {panel.x + Theme::padding, panel.y + heading, panel.width - 2 * Theme::padding,
            panel.height - heading - 6};
}

Rect draw_page(std::vector<Quad>& quads, const Theme& theme, std::string_view heading,
               bool has_other_pages) {
    const Rect panel = page_panel(theme), body = page_body(theme);
    Theme::dim(quads);
    theme.draw_panel(quads, panel);
    constexpr int room_for_arrows = 40;
    draw_text(quads, fitted(heading, theme.text(), body.width - room_for_arrows),
              {interface_size.x / 2, panel.y + 6}, theme.highlight(Align::Centre));
    quads.push_back({{body.x, body.y - 5, body.width, 1}, theme.settings.border_colour});
    if (has_other_pages) {
        draw_text(quads, "◀", {body.x, panel.y + 6}, theme.highlight());
        draw_text(quads, "▶", {body.x + body.width, panel.y + 6}, theme.highlight(Align::Right));
    }
    return body;
}

void draw_hints(std::vector<Quad>& quads, const Theme& theme,
                std::initializer_list<std::string_view> hints) {
    ShortText line;
    for (const std::string_view hint : hints) {
        if (hint.empty()) continue;
        ShortText longer = line;
        if (!std::string_view{line}.empty()) longer += "   ";
        longer += theme.short_words(hint);
        if (measure_text(longer, theme.text()).x <= interface_size.x - 2 * page_margin)
            line = std::move(longer);
    }
    const int top = interface_size.y - page_margin - theme.line_height() + 1;
    draw_text(quads, line, {interface_size.x / 2, top}, theme.faint(0.7f, Align::Centre));
}

}  // namespace murk
