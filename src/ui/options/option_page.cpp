#include "core/text.hpp"
#include "ui/options/form.hpp"
#include "ui/options/screens.hpp"

namespace murk {
namespace {

constexpr const char* fixed_option_hint = "Set by the command line."_words;
constexpr int arrow_width = 12;
constexpr int figure_width = 36;

double size_of(const std::string& value) {
    return parse_number(split(value, ' ').back()).value_or(0);
}

template <class Read>
std::string joined_values(const Option& option, Read&& read) {
    std::string value;
    for (const std::string& key : option.keys) value += (value.empty() ? "" : " ") + read(key);
    return value;
}

std::string value_of(const Option& option, const UiContext& ui) {
    return joined_values(
        option, [&](const std::string& key) { return setting_text(ui.game.settings(), key); });
}

bool is_fixed(const Option& option, const UiContext& ui) {
    return std::ranges::any_of(option.keys,
                               [&](const std::string& key) { return ui.options().is_fixed(key); });
}

/// Adds a value to the choices, so that the maker's, or one from the file, can be returned to.
void offer(Option& option, const std::string& value) {
    if (std::ranges::count(option.choices, value, &Option::Choice::value) > 0) return;
    const bool rises = option.is_slider || option.keys.size() == 2;
    const auto next = std::ranges::find_if(option.choices, [&](const Option::Choice& choice) {
        return rises && size_of(choice.value) > size_of(value);
    });
    option.choices.insert(next, {value});
}

int place_among_choices(const Option& option, const std::string& value) {
    const auto found = std::ranges::find(option.choices, value, &Option::Choice::value);
    return found == option.choices.end() ? 0 : static_cast<int>(found - option.choices.begin());
}

Rect groove_in(Rect cell) {
    return {cell.x + 4, cell.y + cell.height / 2 - 1, cell.width - figure_width - 8, 2};
}

Form::Shape shape_of(const OptionPage& page) {
    Form::Shape shape{static_cast<int>(page.options.size()), 1, page.shows_game};
    shape.hints.emplace_back(fixed_option_hint);
    for (const Option& option : page.options) shape.hints.push_back(option.help);
    return shape;
}

class OptionPageScreen : public Screen {
public:
    OptionPageScreen(UiContext& ui, OptionPage page)
        : page_(std::move(page)), form_(shape_of(page_)) {
        for (Option& option : page_.options) {
            offer(option, value_of(option, ui));
            offer(option, joined_values(option, [&](const std::string& key) {
                      return ui.options().default_of(key);
                  }));
        }
        read_values(ui);
    }

    [[nodiscard]] std::string_view name() const override { return page_.name; }

    void tick(const Input& input, UiContext& ui) override {
        using enum Form::Answer::Kind;
        const Form::Answer answer = form_.tick(input, ui);
        if (answer.kind == Close) {
            close(ui);
        } else if (answer.kind == Reset) {
            for (const Option& option : page_.options) ui.options().reset(option.keys);
        } else if (const std::optional<int> row = form_.row(); row && answer.kind != None) {
            change(page_.options[*row], form_.cell(*row, 0).value_or(Rect{}), answer, ui);
        }
        // A key such as F11 changes an option too.
        if (revision_ != ui.options().revision()) read_values(ui);
    }

    void draw(Frame& frame, const UiContext& ui) const override {
        const Theme& theme = ui.theme();
        std::string_view hint;
        if (const std::optional<int> row = form_.row())
            hint = shown_[*row].fixed ? fixed_option_hint : page_.options[*row].help;
        form_.draw(frame.quads, theme, page_.title, theme.short_words(hint));
        for (int row = 0; row < std::ssize(page_.options); ++row) {
            form_.draw_label(frame.quads, theme, row, page_.options[row].label);
            if (const std::optional<Rect> cell = form_.cell(row, 0))
                draw_value(frame.quads, theme, row, *cell);
        }
    }

private:
    struct Shown {
        std::string label;  // translated
        int choice = 0;
        bool fixed = false;
    };

    void read_values(const UiContext& ui) {
        revision_ = ui.options().revision();
        shown_.clear();
        for (const Option& option : page_.options) {
            const std::string value = value_of(option, ui);
            shown_.push_back({ui.theme().words(option.label_of(value)),
                              place_among_choices(option, value), is_fixed(option, ui)});
        }
        form_.lay_out(ui.theme());
    }

    static void change(const Option& option, Rect cell, const Form::Answer& answer, UiContext& ui) {
        using enum Form::Answer::Kind;
        if (is_fixed(option, ui)) return;
        const int count = static_cast<int>(option.choices.size());
        const int now = place_among_choices(option, value_of(option, ui));
        int next = now;
        if (option.is_slider) {
            const Rect groove = groove_in(cell);
            const bool on_groove = answer.x < cell.x + cell.width - figure_width;
            if (answer.kind == Step) next += answer.step;
            if (on_groove && (answer.kind == Click || answer.kind == Drag))
                next = ((answer.x - groove.x) * (count - 1) + groove.width / 2) / groove.width;
            next = std::clamp(next, 0, count - 1);
        } else if (answer.kind != Drag) {
            const bool back =
                answer.step < 0 || (answer.kind == Click && answer.x < cell.x + 2 * arrow_width);
            next = (now + (back ? count - 1 : 1)) % count;
        }
        if (next == now) return;

        const std::string& value = option.choices[next].value;
        if (option.keys.size() == 1) {
            ui.prefer({option.keys[0], value});
        } else {
            const std::vector<std::string_view> parts = split(value, ' ');
            for (const int i : {0, 1}) ui.prefer({option.keys[i], std::string{parts[i]}});
        }
        ui.play("menu_move");
    }

    void draw_value(std::vector<Quad>& quads, const Theme& theme, int row, Rect cell) const {
        const Option& option = page_.options[row];
        const auto& [label, choice, fixed] = shown_[row];
        const bool selected = form_.row() == row;
        TextStyle style = fixed ? theme.faint() : selected ? theme.highlight() : theme.text();
        if (option.is_slider) {
            const Rect groove = groove_in(cell);
            const int filled = groove.width * choice / static_cast<int>(option.choices.size() - 1);
            quads.push_back({groove, theme.settings.border_colour});
            quads.push_back({{groove.x, groove.y, filled, groove.height}, style.colour});
            quads.push_back({{groove.x + filled - 2, groove.y - 3, 4, 8}, style.colour});
            style.align = Align::Right;
            return draw_text(quads, label, {cell.x + cell.width - 2, cell.y}, style);
        }
        Form::draw_within(quads, label,
                          {cell.x + arrow_width, cell.y, cell.width - 2 * arrow_width}, style);
        if (!selected || fixed) return;
        Form::draw_within(quads, "◀", {cell.x, cell.y, arrow_width}, style);
        Form::draw_within(quads, "▶", {cell.x + cell.width - arrow_width, cell.y, arrow_width},
                          style);
    }

    OptionPage page_;
    Form form_;
    std::vector<Shown> shown_;  // by option
    std::uint64_t revision_ = 0;
};

}  // namespace

std::unique_ptr<Screen> option_page_screen(UiContext& ui, OptionPage page) {
    return std::make_unique<OptionPageScreen>(ui, std::move(page));
}

}  // namespace murk
