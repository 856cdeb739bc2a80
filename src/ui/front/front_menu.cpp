#include "ui/front/front_menu.hpp"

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

class FrontMenu : public Screen {
public:
    FrontMenu(const Interface& interface, std::vector<std::string> labels,
              std::vector<Request::Kind> requests)
        : menu_(std::move(labels), interface.theme()),
          requests_(std::move(requests)),
          at_title_(interface.at_title()) {
        menu_.put({interface_size.x / 2, at_title_ ? 184 : 128}, {0.5f, 0.5f});
    }

    [[nodiscard]] std::string_view name() const override { return at_title_ ? "title" : "pause"; }

    void tick(const Input& input, Interface& interface) override {
        const bool backs_out = input.pressed(Action::Cancel) || input.pressed(Action::Pause);
        if (shows_controls_) {
            shows_controls_ = !backs_out && !accepts(input) && !input.pressed(Action::Click);
            if (!shows_controls_) interface.play("menu_back");
        } else if (backs_out && !at_title_) {
            interface.play("menu_back");
            closed = true;
        } else if (const auto picked = menu_.tick(input, interface.theme(), interface.sounds)) {
            shows_controls_ = *picked == 1;
            closed = *picked == 0 && !at_title_;
            interface.request = {requests_[*picked]};
        }
    }

    void draw(Frame& frame, const Interface& interface) const override {
        const Theme& theme = interface.theme();
        if (!at_title_) Theme::dim(frame.quads);
        if (shows_controls_) return draw_controls(frame.quads, theme);
        if (at_title_) {
            theme.draw_title(frame.quads, interface.game.settings().title,
                             {interface_size.x / 2, 72});
        } else {
            draw_text(frame.quads, "Paused",
                      {interface_size.x / 2, menu_.panel().y - theme.line_height() - 6},
                      theme.highlight(Align::Centre));
        }
        menu_.draw(frame.quads, theme);
    }

private:
    Menu menu_;
    std::vector<Request::Kind> requests_;
    bool at_title_;
    bool shows_controls_ = false;
};

}  // namespace

std::unique_ptr<Screen> title_screen(Interface& interface) {
    using enum Request::Kind;
    return std::make_unique<FrontMenu>(interface,
                                       std::vector<std::string>{"New game", "Controls", "Quit"},
                                       std::vector{NewGame, None, Quit});
}

std::unique_ptr<Screen> pause_menu(Interface& interface) {
    using enum Request::Kind;
    if (!interface.game.content().info().has_title_screen)
        return std::make_unique<FrontMenu>(interface,
                                           std::vector<std::string>{"Resume", "Controls", "Quit"},
                                           std::vector{None, None, Quit});
    return std::make_unique<FrontMenu>(
        interface, std::vector<std::string>{"Resume", "Controls", "Title screen", "Quit"},
        std::vector{None, None, ToTitle, Quit});
}

}  // namespace murk
