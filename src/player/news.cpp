#include "player/news.hpp"

#include "ui/text/text.hpp"

namespace murk {

void News::tell(std::string text) {
    text_ = std::move(text);
    ends_ = std::chrono::steady_clock::now() + std::chrono::seconds{3};
}

void News::draw(const Theme& theme, std::vector<Quad>& quads, int top) const {
    if (std::chrono::steady_clock::now() >= ends_) return;
    const TextStyle style = theme.text(Align::Centre, interface_size.x - 6 * Theme::padding);
    const IVec2 size = measure_text(text_, style) + IVec2{2 * Theme::padding, Theme::padding};
    theme.draw_panel(quads,
                     {(interface_size.x - size.x) / 2, top + Theme::padding, size.x, size.y});
    draw_text(quads, text_, {3 * Theme::padding, top + Theme::padding * 3 / 2}, style);
}

}  // namespace murk
