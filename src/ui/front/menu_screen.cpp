#include "ui/front/menu_screen.hpp"

#include "collide/recovery.hpp"
#include "ui/widgets/gestures.hpp"

namespace murk {
namespace {

constexpr int heading_width = 272;
constexpr int heading_gap = 6;

}  // namespace

void MenuScreen::tick(const Input& input, UiContext& ui) {
    if (cancels(input)) return back_out(ui);
    if (const auto picked = menu_.tick(input, ui.theme(), ui.sounds)) {
        selected_ = entries_[*picked].label;
        entries_[*picked].act(ui);
    }
}

void MenuScreen::uncover(UiContext& ui) {
    entries_ = entries(ui);
    std::vector<std::string> labels;
    labels.reserve(entries_.size());
    for (const Entry& entry : entries_) labels.push_back(entry.label);
    const auto before = std::ranges::find(labels, selected_);
    const std::ptrdiff_t index = before == labels.end() ? 0 : before - labels.begin();

    const Theme& theme = ui.theme();
    menu_ = {std::move(labels), theme,
             interface_size.y - 2 * Theme::padding - heading_height(theme)};
    menu_.select(static_cast<std::size_t>(index));
    place(menu_, theme);
}

void MenuScreen::draw(Frame& frame, const UiContext& ui) const {
    const Theme& theme = ui.theme();
    Theme::dim(frame.quads);
    draw_text(frame.quads, theme.short_words(heading_),
              {(interface_size.x - heading_width) / 2, menu_.panel().y - heading_height(theme)},
              theme.highlight(Align::Centre, heading_width));
    menu_.draw(frame.quads, theme);
}

void MenuScreen::place(Menu& menu, const Theme& theme) const {
    menu.put({interface_size.x / 2, (interface_size.y + heading_height(theme)) / 2}, {0.5f, 0.5f});
}

void MenuScreen::back_out(UiContext& ui) {
    close(ui);
}

MenuScreen::Entry MenuScreen::closing(std::string label) {
    return {std::move(label), [this](UiContext&) { closed = true; }};
}

int MenuScreen::heading_height(const Theme& theme) const {
    return measure_text(theme.short_words(heading_), theme.text(Align::Centre, heading_width)).y +
           heading_gap;
}

}  // namespace murk
