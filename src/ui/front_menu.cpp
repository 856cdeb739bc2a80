#include "ui/front_menu.hpp"

namespace murk {
namespace {

void draw_controls(std::vector<Quad>& quads, const Theme& theme) {
    constexpr std::array<std::array<std::string_view, 3>, 7> rows{{
        {"", "Keyboard", "Gamepad"},
        {"Move", "W A S D", "Left stick"},
        {"Look", "Mouse, arrows", "Right stick"},
        {"Run", "Shift", "Left bumper"},
        {"Jump", "Space", "B"},
        {"Use", "E", "A"},
        {"Pause", "Escape", "Start"},
    }};
    constexpr std::array columns{12, 64, 176};
    const int step = theme.line_height() + 3;
    const int height = static_cast<int>(rows.size()) * step + 2 * Theme::padding;
    const Rect panel{20, (interface_size.y - height) / 2, interface_size.x - 40, height};
    theme.draw_panel(quads, panel);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < columns.size(); ++column) {
            draw_text(quads, rows[row][column],
                      {panel.x + columns[column],
                       panel.y + Theme::padding + static_cast<int>(row) * step},
                      row == 0 || column == 0 ? theme.highlight() : theme.text());
        }
    }
}

}  // namespace

FrontMenu FrontMenu::title_screen(const Theme& theme, std::string title) {
    return {{{"New game", Request::NewGame}, {"Controls", Request::None}, {"Quit", Request::Quit}},
            theme,
            std::move(title)};
}

FrontMenu FrontMenu::pause_menu(const Theme& theme, bool has_title_screen) {
    Items items{{"Resume", Request::Resume}, {"Controls", Request::None}, {"Quit", Request::Quit}};
    if (has_title_screen) items.insert(items.end() - 1, {"Title screen", Request::ToTitle});
    return {items, theme, std::nullopt};
}

FrontMenu::FrontMenu(const Items& items, const Theme& theme, std::optional<std::string> title)
    : title_(std::move(title)) {
    std::vector<std::string> labels;
    for (const auto& [label, request] : items) {
        labels.push_back(label);
        requests_.push_back(request);
    }
    menu_ = {std::move(labels), theme};
    menu_.put({interface_size.x / 2, title_ ? 184 : 128}, {0.5f, 0.5f});
}

Request FrontMenu::tick(const Input& input, const Theme& theme, std::vector<SoundCue>& sounds) {
    const bool backs_out = input.pressed(Action::Cancel) || input.pressed(Action::Pause);
    if (shows_controls_) {
        shows_controls_ = !backs_out && !accepts(input) && !input.pressed(Action::Click);
        if (!shows_controls_) theme.play("menu_back", sounds);
        return Request::None;
    }
    if (backs_out && !title_) {
        theme.play("menu_back", sounds);
        return Request::Resume;
    }
    const std::optional<std::size_t> picked = menu_.tick(input, theme, sounds);
    if (!picked) return Request::None;
    shows_controls_ = requests_[*picked] == Request::None;
    return requests_[*picked];
}

void FrontMenu::draw(std::vector<Quad>& quads, const Theme& theme) const {
    if (!title_)
        quads.push_back(
            {.place = {0, 0, interface_size.x, interface_size.y}, .blend = Blend::Average});
    if (shows_controls_) return draw_controls(quads, theme);
    if (title_) {
        theme.draw_title(quads, *title_, {interface_size.x / 2, 72});
    } else {
        draw_text(quads, "Paused",
                  {interface_size.x / 2, menu_.panel().y - theme.line_height() - 6},
                  theme.highlight(Align::Centre));
    }
    menu_.draw(quads, theme);
}

}  // namespace murk
