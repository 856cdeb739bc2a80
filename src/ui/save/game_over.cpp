#include "core/choice.hpp"
#include "ui/save/screens.hpp"

namespace murk {
namespace {

class GameOverScreen : public Screen {
public:
    explicit GameOverScreen(UiContext& ui) {
        using enum Request::Kind;
        if (load_screen(ui))
            entries_.push_back(
                {"Load"_words, [](UiContext& over) { over.open(load_screen(over)); }});
        if (ui.game.content().info().has_title_screen) {
            entries_.push_back(requesting("Title screen"_words, ToTitle));
        } else if (!ui.services.in_browser) {
            entries_.push_back(requesting("Quit"_words, Quit));
        }
        menu_ = Menu{names_among(entries_), ui.theme()};
        menu_.put({interface_size.x / 2, 140}, {0.5f, 0});
    }

    [[nodiscard]] std::string_view name() const override { return "game_over"; }

    void tick(const Input& input, UiContext& ui) override {
        // The menu waits, since the player may still be hammering at the keys.
        if (ticks_ < menu_ticks) {
            ++ticks_;
        } else if (const auto picked = menu_.tick(input, ui.theme(), ui.sounds)) {
            entries_[*picked].act(ui);
        }
    }

    void draw(Frame& frame, const UiContext& ui) const override {
        const Theme& theme = ui.theme();
        const float gone = static_cast<float>(ticks_) / menu_ticks;
        // Red is the last to go.
        frame.quads.push_back({.place = whole_interface,
                               .colour = to_rgba8(Vec3{70, 200, 200} * gone),
                               .blend = Blend::Subtract});
        TextStyle style = theme.text(Align::Centre, interface_size.x - 4 * Theme::padding);
        style.scale = 2;
        style.colour = to_rgba8(to_vec3(style.colour) * gone);
        const ShortText words = theme.short_words("You died"_words);
        draw_text(frame.quads, words, {2 * Theme::padding, 96 - measure_text(words, style).y / 2},
                  style);
        if (ticks_ == menu_ticks) menu_.draw(frame.quads, theme);
    }

private:
    static constexpr int menu_ticks = 45;

    Menu menu_;
    std::vector<MenuEntry> entries_{requesting("Continue"_words, Request::Kind::Continue)};
    int ticks_ = 0;
};

}  // namespace

std::unique_ptr<Screen> game_over_screen(UiContext& ui) {
    return std::make_unique<GameOverScreen>(ui);
}

}  // namespace murk
