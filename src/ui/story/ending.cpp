// The picture fades, the closing words come a page at a time, and the credits roll.
#include "core/text.hpp"
#include "ui/story/screens.hpp"
#include "ui/widgets/gestures.hpp"
#include "ui/widgets/page.hpp"

namespace murk {
namespace {

constexpr int ending_width = 256;  // pixels
constexpr int ending_fade_ticks = 60;
constexpr int ticks_a_pixel = 3;

/// Darkens all that has been drawn. A darkness of 1 leaves black.
void darken(std::vector<Quad>& quads, float darkness) {
    quads.push_back({.place = whole_interface,
                     .colour = to_rgba8(Vec3{255 * darkness}),
                     .blend = Blend::Subtract});
}

class EndingScreen : public Screen {
public:
    EndingScreen(const UiContext& ui, std::string_view words) {
        const Theme& theme = ui.theme();
        constexpr int lines_a_card = 8;
        const std::string translated = theme.words(words);
        for (const std::string_view page : split_pages(translated, style_of(theme), lines_a_card)) {
            if (!trim(page).empty()) pages_.emplace_back(page);
        }
        int top = title_height;
        for (const std::string_view written : split(ui.game.settings().credits, '\n')) {
            const bool is_heading = trim(written).starts_with('#');
            std::string text = theme.words(trim(trim(written).substr(is_heading ? 1 : 0)));
            const int height = std::max(measure_text(text, style_of(theme)).y, theme.line_height());
            credits_.push_back({std::move(text), is_heading, top});
            top += height + 2;
        }
        roll_height_ = top;
    }

    [[nodiscard]] std::string_view name() const override {
        return part_ == Part::Fade || part_ == Part::Words ? "ending" : "credits";
    }

    void tick(const Input& input, UiContext& ui) override {
        // A key still being hammered from the last fight must not lose the player the ending.
        const bool goes_on = ticks_ >= ending_fade_ticks &&
                             (accepts(input) || input.pressed(Action::Click) || cancels(input));
        if (++ticks_ < part_ticks() && !goes_on) return;
        ticks_ = 0;
        if (part_ == Part::Words) pages_.erase(pages_.begin());
        if (part_ == Part::Farewell) {
            ui.request = {Request::Kind::ToTitle};
        } else if (part_ == Part::Credits) {
            part_ = Part::Farewell;
        } else {
            part_ = pages_.empty() ? Part::Credits : Part::Words;
        }
    }

    void draw(Frame& frame, const UiContext& ui) const override {
        const Theme& theme = ui.theme();
        std::vector<Quad>& quads = frame.quads;
        const auto fades = [](int ticks) { return static_cast<float>(ticks) / ending_fade_ticks; };
        if (part_ == Part::Fade) return darken(quads, fades(ticks_));
        darken(quads, 1);
        if (part_ == Part::Credits) return draw_credits(quads, ui);
        if (part_ == Part::Farewell) {
            TextStyle style = theme.highlight(Align::Centre, ending_width);
            style.scale = 2;
            draw_centred(quads, theme.short_words("The End"_words), style);
        } else {
            draw_centred(quads, pages_.front(), style_of(theme));
        }
        darken(quads, 1 - fades(std::min(ticks_, part_ticks() - ticks_)));
    }

private:
    enum class Part : std::uint8_t { Fade, Words, Credits, Farewell };

    struct Credit {
        std::string text;
        bool is_heading = false;
        int top = 0;  // pixels down the roll
    };

    static constexpr int title_height = 120;

    static TextStyle style_of(const Theme& theme) {
        TextStyle style = theme.text(Align::Centre, ending_width);
        style.line_gap = 3;
        return style;
    }

    static void draw_centred(std::vector<Quad>& quads, std::string_view text,
                             const TextStyle& style) {
        draw_text(quads, text,
                  (interface_size - IVec2{style.width, measure_text(text, style).y}) / 2, style);
    }

    [[nodiscard]] int part_ticks() const {
        constexpr int ticks_a_character = 4, least_ticks = 5 * ticks_a_second;
        if (part_ == Part::Fade) return ending_fade_ticks;
        if (part_ == Part::Credits) return (interface_size.y + roll_height_) * ticks_a_pixel;
        if (part_ == Part::Farewell) return least_ticks;
        return least_ticks + ticks_a_character * static_cast<int>(count_characters(pages_.front()));
    }

    void draw_credits(std::vector<Quad>& quads, const UiContext& ui) const {
        const Theme& theme = ui.theme();
        const int top = interface_size.y - ticks_ / ticks_a_pixel;
        theme.draw_title(quads, theme.short_words(ui.game.settings().title),
                         {interface_size.x / 2, top + title_height / 2});
        for (const Credit& credit : credits_) {
            const int y = top + credit.top;
            if (y < -interface_size.y || y > interface_size.y) continue;
            TextStyle style = style_of(theme);
            if (credit.is_heading) style.colour = theme.settings.highlight_colour;
            draw_text(quads, credit.text, {(interface_size.x - ending_width) / 2, y}, style);
        }
        const int foot = theme.line_height() + 14;
        quads.push_back({.place = {0, interface_size.y - foot, interface_size.x, foot}});
        draw_hints(quads, theme, {"{use}: Skip"_words});
    }

    std::vector<std::string> pages_;  // still to read
    std::vector<Credit> credits_;
    int roll_height_ = 0;
    Part part_ = Part::Fade;
    int ticks_ = 0;  // into the part, or the page
};

}  // namespace

std::unique_ptr<Screen> ending_screen(UiContext& ui, std::string_view words) {
    return std::make_unique<EndingScreen>(ui, words);
}

}  // namespace murk
