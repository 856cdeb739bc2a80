// A code lock: a wheel for each digit or letter.
#include "game/interaction/locks.hpp"
#include "ui/story/screens.hpp"
#include "ui/widgets/gestures.hpp"
#include "ui/widgets/page.hpp"

namespace murk {
namespace {

constexpr IVec2 wheel_size{28, 64};
constexpr int wheel_gap = 4;
constexpr int wheel_top = 92;
constexpr int wheel_pitch = 22;  // pixels from one sign to the next
constexpr int roll_ticks = 5;
constexpr int verdict_ticks = 30;

char turned(char sign, int by) {
    const bool is_digit = sign <= '9';
    const char first = is_digit ? '0' : 'A';
    const int count = is_digit ? 10 : 26;
    return static_cast<char>(first + (sign - first + count + by) % count);
}

/// Draws bands of light, so that the wheel looks round.
void draw_drum(std::vector<Quad>& quads, const Theme& theme, Rect place) {
    constexpr int band = 2;
    for (int y = 0; y < place.height; y += band) {
        const float across =
            static_cast<float>(2 * y + band) / static_cast<float>(place.height) - 1;
        quads.push_back({{place.x, place.y + y, place.width, band},
                         theme.muted(theme.settings.border_colour, 0.62f * (1 - across * across))});
    }
}

class DialScreen : public Screen {
public:
    DialScreen(std::string code, std::string question, std::function<void()> on_solved)
        : code_(std::move(code)), question_(std::move(question)), on_solved_(std::move(on_solved)) {
        for (const char sign : code_) showing_ += sign <= '9' ? '0' : 'A';
    }

    [[nodiscard]] std::string_view name() const override { return "code"; }

    void tick(const Input& input, UiContext& ui) override {
        roll_ -= glm::sign(roll_);
        shake_ = std::max(shake_ - 1, 0);
        if (cancels(input)) return close(ui);

        int turn = pressed_step(input, Action::Back, Action::Forward);
        const int count = static_cast<int>(code_.size());
        const int before = std::exchange(
            wheel_, (wheel_ + count + pressed_step(input, Action::Left, Action::Right)) % count);
        if (wheel_ != before) ui.play("menu_move");
        for (int i = 0; i < count; ++i) {
            const Rect place = wheel_place(i);
            constexpr int arrow = 16;
            if (!clicks_in(input,
                           {place.x, place.y - arrow, place.width, place.height + 2 * arrow}))
                continue;
            wheel_ = i;
            turn = input.now.pointer.value_or(IVec2{}).y < place.y + place.height / 2 ? 1 : -1;
        }
        if (turn != 0) {
            showing_[wheel_] = turned(showing_[wheel_], turn);
            roll_ = turn * roll_ticks;
            ui.play("dial");
        }
        if (accepts(input) || clicks_in(input, button_place(ui.theme()))) try_code(ui);
    }

    void draw(Frame& frame, const UiContext& ui) const override {
        const Theme& theme = ui.theme();
        std::vector<Quad>& quads = frame.quads;
        Theme::dim(quads);
        constexpr int most_lines = 3, narrowest = 180;
        const int width = std::max(wheels_width() + 4 * Theme::padding, narrowest);
        const TextStyle style = theme.text(Align::Centre, width - 2 * Theme::padding);
        const ShortText whole = theme.short_words(question_);
        std::string_view rest = whole;
        const std::string_view question = take_page(rest, style, most_lines);
        const int top = wheel_top - theme.line_height() - 6 - measure_text(question, style).y;
        const Rect button = button_place(theme);
        const Rect panel{(interface_size.x - width) / 2, top - Theme::padding, width,
                         button.y + button.height + 2 * Theme::padding - top};
        theme.draw_panel(quads, panel);
        draw_text(quads, question, {panel.x + Theme::padding, top}, style);
        for (int i = 0; i < static_cast<int>(code_.size()); ++i) draw_wheel(quads, theme, i);
        draw_text(quads,
                  theme.short_words(shake_ > 0 ? "It does not open."_words : "{use}: Try it"_words),
                  {interface_size.x / 2, button.y}, theme.highlight(Align::Centre));
        draw_hints(quads, theme, {"◀ ▶ Wheel"_words, "▲ ▼ Turn"_words, "{cancel}: Back"_words});
    }

private:
    [[nodiscard]] int wheels_width() const {
        return static_cast<int>(code_.size()) * (wheel_size.x + wheel_gap) - wheel_gap;
    }

    [[nodiscard]] Rect wheel_place(int wheel) const {
        return {(interface_size.x - wheels_width()) / 2 + wheel * (wheel_size.x + wheel_gap),
                wheel_top, wheel_size.x, wheel_size.y};
    }

    static Rect button_place(const Theme& theme) {
        constexpr int width = 120;
        return {(interface_size.x - width) / 2, wheel_top + wheel_size.y + theme.line_height() + 6,
                width, theme.line_height()};
    }

    void try_code(UiContext& ui) {
        if (showing_ != code_) {
            shake_ = verdict_ticks;
            return ui.play("locked");
        }
        closed = true;
        on_solved_();
    }

    void draw_wheel(std::vector<Quad>& quads, const Theme& theme, int wheel) const {
        Rect place = wheel_place(wheel);
        if (shake_ > verdict_ticks / 2) place.x += shake_ / 2 % 2 == 0 ? 1 : -1;
        const bool chosen = wheel == wheel_;
        const IVec2 middle{place.x + place.width / 2, place.y + place.height / 2};
        quads.push_back({{place.x - 2, place.y - 1, place.width + 4, place.height + 2},
                         chosen ? theme.settings.highlight_colour
                                : theme.muted(theme.settings.border_colour, 0.7f)});
        draw_drum(quads, theme, place);
        // Signs use the built-in font, whose size is known to fit a wheel.
        const int slide = chosen ? -roll_ * wheel_pitch / (3 * roll_ticks) : 0;
        for (const int by : {-1, 0, 1}) {
            if (by != 0 && slide != 0) continue;
            const TextStyle style{
                .colour = theme.muted(theme.settings.text_colour, by == 0 ? 1 : 0.5f),
                .shadow = Rgba8{},
                .align = Align::Centre,
                .scale = by == 0 ? 2 : 1};
            draw_text(quads, std::string(1, turned(showing_[wheel], by)),
                      middle + IVec2{0, slide - by * wheel_pitch - line_step(style) / 2}, style);
        }
        if (!chosen) return;
        const TextStyle arrows = theme.highlight(Align::Centre);
        draw_text(quads, "▲", {middle.x, place.y - theme.line_height() - 1}, arrows);
        draw_text(quads, "▼", {middle.x, place.y + place.height + 2}, arrows);
    }

    std::string code_;
    std::string question_;
    std::function<void()> on_solved_;
    std::string showing_;
    int wheel_ = 0;
    int roll_ = 0;   // ticks for which the wheel has still to move, signed as it was turned
    int shake_ = 0;  // ticks left of being told that the code is wrong
};

}  // namespace

std::unique_ptr<Screen> dial_screen(std::string code, std::string question,
                                    std::function<void()> on_solved) {
    if (question.empty()) question = "It has a combination lock."_words;
    return std::make_unique<DialScreen>(std::move(code), std::move(question), std::move(on_solved));
}

std::unique_ptr<Screen> code_screen(UiContext& ui, Entity lock) {
    World& world = ui.game.world();
    if (!world.registry.valid(lock) || code_of(world, lock).empty()) return nullptr;
    return dial_screen(code_of(world, lock),
                       get_text(world.identity_of(lock).parameters, "refusal"), [&world, lock] {
                           if (world.registry.valid(lock)) solve_lock(world, lock);
                       });
}

}  // namespace murk
