// Screens see actions, never keys. To bind one, this sets `Preferences::awaited`; whoever reads the
// devices then changes the bindings, and ends the wait with `confirm` or `cancel`, or refuses with
// `use`.
#include "ui/options/form.hpp"
#include "ui/options/screens.hpp"

namespace murk {
namespace {

constexpr int slots_shown = 2;
constexpr int longest_wait = 5 * ticks_a_second;  // a pad has no button left to give up with

constexpr const char* pick_hint = "Pick a place, then press what goes in it."_words;
constexpr const char* key_hint = "Escape gives up. Delete empties it."_words;
constexpr const char* button_hint = "Wait to give up."_words;
constexpr const char* reserved_hint = "That one is reserved."_words;
constexpr const char* fixed_binding_hint = "Set by the command line."_words;
constexpr const char* moved_hint = "{1} is now {2}."_words;
constexpr const char* lost_hint = "{1} now has nothing."_words;

std::vector<const Bindable*> players_bindables(const UiContext& ui) {
    const bool crouches = ui.game.content().info().has_crouching(ui.game.overrides());
    std::vector<const Bindable*> listed;
    for (const Bindable* bindable : ui.options().keymap().all()) {
        if (!bindable->label.empty() && (crouches || bindable->name != "crouch"))
            listed.push_back(bindable);
    }
    // A game's own actions go with the other actions of play.
    std::stable_partition(listed.begin(), listed.end(), [](const Bindable* bindable) {
        return bindable->when == Bindable::When::Playing;
    });
    return listed;
}

class BindingScreen : public Screen {
public:
    BindingScreen(const UiContext& ui, Device device)
        : device_(device), rows_(players_bindables(ui)) {
        form_.lay_out(ui.theme());
        read_labels(ui);
    }

    [[nodiscard]] std::string_view name() const override {
        return before_ ? "binding" : device_ == Device::Pad ? "gamepad" : "keyboard";
    }

    void tick(const Input& input, UiContext& ui) override {
        if (before_) {
            wait(input, ui);
        } else {
            browse(input, ui);
        }
        if (revision_ != ui.options().revision()) read_labels(ui);
    }

    void draw(Frame& frame, const UiContext& ui) const override {
        const Theme& theme = ui.theme();
        const char* hint = !before_ ? pick_hint : device_ == Device::Pad ? button_hint : key_hint;
        form_.draw(frame.quads, theme,
                   device_ == Device::Pad ? "Gamepad"_words : "Keyboard and mouse"_words,
                   news_.empty() ? theme.short_words(hint) : ShortText{news_});
        for (int row = 0; row < std::ssize(rows_); ++row) {
            form_.draw_label(frame.quads, theme, row, rows_[row]->label);
            for (int column = 0; column < slots_shown; ++column)
                draw_slot(frame.quads, theme, row, column);
        }
    }

private:
    void read_labels(const UiContext& ui) {
        const LiveOptions& options = ui.options();
        revision_ = options.revision();
        labels_.clear();
        for (const Bindable* bindable : rows_) {
            const std::vector<Control>& controls = options.keymap().controls(*bindable, device_);
            auto& labels = labels_.emplace_back();
            for (std::size_t i = 0; i < std::min(labels.size(), controls.size()); ++i)
                labels[i] = ui.theme().words(options.label_of(controls[i]));
        }
    }

    void browse(const Input& input, UiContext& ui) {
        using enum Form::Answer::Kind;
        const std::optional<int> row_before = form_.row();
        const Form::Answer::Kind answer = form_.tick(input, ui).kind;
        if (answer != None || form_.row() != row_before) news_.clear();
        if (answer == Close) {
            close(ui);
        } else if (answer == Reset) {
            std::vector<std::string> keys;
            for (const Bindable* one : ui.options().keymap().all())
                keys.push_back(binding_key(*one, device_));
            ui.options().reset(keys);
        } else if (const auto row = form_.row(); row && (answer == Accept || answer == Click)) {
            begin_waiting(*rows_[*row], ui);
        }
    }

    void begin_waiting(const Bindable& bindable, UiContext& ui) {
        LiveOptions& options = ui.options();
        if (options.is_fixed(binding_key(bindable, device_))) {
            news_ = ui.theme().words(fixed_binding_hint);
            return;
        }
        ui.play("menu_accept");
        before_ = options.keymap();
        ticks_left_ = longest_wait;
        options.preferences().awaited = {&bindable, device_,
                                         static_cast<std::size_t>(form_.column())};
    }

    void wait(const Input& input, UiContext& ui) {
        if (input.pressed(Action::Use)) {
            news_ = ui.theme().words(reserved_hint);
            ticks_left_ = longest_wait;
        }
        const bool bound = input.pressed(Action::Confirm);
        if (!bound && !input.pressed(Action::Cancel) && --ticks_left_ > 0) return;

        ui.play(bound ? "menu_accept" : "menu_back");
        news_ = side_effect(ui);
        ui.options().preferences().awaited.reset();
        before_.reset();
    }

    /// Describes any other action whose binding had to give way.
    [[nodiscard]] std::string side_effect(const UiContext& ui) const {
        const LiveOptions& options = ui.options();
        for (int row = 0; before_ && row < std::ssize(rows_); ++row) {
            const std::vector<Control>& now = options.keymap().controls(*rows_[row], device_);
            if (row == form_.row() || now == before_->controls(*rows_[row], device_)) continue;
            const std::string label{rows_[row]->label};
            return now.empty() ? ui.theme().words(lost_hint, {label})
                               : ui.theme().words(moved_hint, {label, options.label_of(now[0])});
        }
        return "";
    }

    void draw_slot(std::vector<Quad>& quads, const Theme& theme, int row, int column) const {
        const std::optional<Rect> cell = form_.cell(row, column);
        if (!cell) return;
        const std::string& label = labels_[row][column];
        const bool selected = form_.row() == row && form_.column() == column;
        const bool filled = !label.empty();
        ShortText text{filled ? std::string_view{label} : "-"};
        if (selected) {
            quads.push_back({.place = {cell->x, cell->y - 1, cell->width, cell->height},
                             .colour = theme.settings.border_colour,
                             .blend = Blend::Average});
            const int seconds = (ticks_left_ + ticks_a_second - 1) / ticks_a_second;
            if (before_) text = theme.short_words("Press… {1}"_words, {std::to_string(seconds)});
        }
        Form::draw_within(quads, text, *cell,
                          selected ? theme.highlight()
                          : filled ? theme.text()
                                   : theme.faint());
    }

    Device device_;
    std::vector<const Bindable*> rows_;
    Form form_{{static_cast<int>(rows_.size()),
                slots_shown,
                false,
                {pick_hint, key_hint, button_hint, reserved_hint, fixed_binding_hint}}};
    std::vector<std::array<std::string, slots_shown>> labels_;  // by row; empty for no control
    std::uint64_t revision_ = 0;
    std::optional<Keymap> before_;  // while waiting for a control
    int ticks_left_ = 0;
    std::string news_;
};

}  // namespace

std::unique_ptr<Screen> binding_screen(UiContext& ui, Device device) {
    return std::make_unique<BindingScreen>(ui, device);
}

}  // namespace murk
