#include "ui/save/screens.hpp"

#include "ui/save/slot_list.hpp"
#include "ui/widgets/gestures.hpp"

namespace murk {
namespace {

constexpr int notice_width = 240;

/// Shows the slots, a heading, and a notice or a question over them.
class SlotScreen : public Screen {
public:
    SlotScreen(const UiContext& ui, const char* heading, bool with_autosaves, int selected)
        : list_(ui, with_autosaves, selected), heading_(heading) {}

    void tick(const Input& input, UiContext& ui) override {
        if (!answers_.empty()) return tick_question(input, ui);
        if (!notice_.empty()) {
            if (!accepts(input) && !cancels(input) && !input.pressed(Action::Click)) return;
            notice_.clear();
            closed = leaves_after_notice_;
            ui.play("menu_back");
        } else if (cancels(input) || clicks_back(input)) {
            close(ui);
        } else if (list_.tick(input, ui)) {
            list_.refresh(ui);
            pick(ui.services.saves->slot(list_.selected()), ui);
        }
    }

    void draw(Frame& frame, const UiContext& ui) const override {
        const Theme& theme = ui.theme();
        std::vector<Quad>& quads = frame.quads;
        Theme::dim(quads);
        const int middle = interface_size.x / 2;
        draw_text(quads, theme.short_words(heading_), {middle, 24}, theme.highlight(Align::Centre));
        list_.draw(quads, theme);
        if (notice_.empty()) {
            return draw_text(quads, theme.short_words("{cancel}: Back"_words), {middle, back_row},
                             theme.text(Align::Centre));
        }
        Theme::dim(quads);
        const Rect panel = notice_panel(theme);
        // The notice gets a solid backing, or the cards' words would show through.
        quads.push_back({.place = {panel.x + 2, panel.y + 2, panel.width - 4, panel.height - 4}});
        theme.draw_panel(quads, panel);
        draw_text(quads, notice_, {middle - notice_width / 2, panel.y + Theme::padding},
                  theme.text(Align::Centre, notice_width));
        if (answers_.empty()) return;
        const Rect& under = answers_.panel();
        quads.push_back({.place = {under.x + 2, under.y + 2, under.width - 4, under.height - 4}});
        answers_.draw(quads, theme);
    }

protected:
    virtual void pick(const SaveSlot& slot, UiContext& ui) = 0;
    /// Does what the screen is for, with no more questions.
    virtual void go_ahead(UiContext& ui) = 0;

    void tell(std::string notice, bool then_leave = false) {
        notice_ = std::move(notice);
        leaves_after_notice_ = then_leave;
    }

    /// "No" comes first, so that a second press of the key loses nothing.
    void ask(const char* question, UiContext& ui) {
        const Theme& theme = ui.theme();
        ui.play("menu_accept");
        tell(theme.words(question));
        answers_ = Menu{{"No"_words, "Yes"_words}, theme};
        const Rect panel = notice_panel(theme);
        answers_.put({interface_size.x / 2, panel.y + panel.height + 2}, {0.5f, 0});
    }

    SlotList list_;

private:
    static constexpr int back_row = 212;

    static bool clicks_back(const Input& input) {
        return input.pressed(Action::Click) && input.now.pointer &&
               input.now.pointer->y >= back_row;
    }

    [[nodiscard]] Rect notice_panel(const Theme& theme) const {
        const IVec2 size = measure_text(notice_, theme.text(Align::Centre, notice_width)) +
                           IVec2{4, 2} * Theme::padding;
        const int middle = interface_size.y / 2 - (answers_.empty() ? 0 : 24);
        return {(interface_size.x - size.x) / 2, middle - size.y / 2, size.x, size.y};
    }

    void tick_question(const Input& input, UiContext& ui) {
        const bool declines = cancels(input);
        if (declines) ui.play("menu_back");
        const auto answer =
            declines ? std::optional<std::size_t>{0} : answers_.tick(input, ui.theme(), ui.sounds);
        if (!answer) return;
        answers_ = {};
        notice_.clear();
        if (*answer == 1) go_ahead(ui);
    }

    const char* heading_;
    std::string notice_;
    bool leaves_after_notice_ = false;
    Menu answers_;
};

/// Returns the player's own slot that was saved last.
int likeliest_slot(const UiContext& ui) {
    int best = 1;
    std::uint64_t highest = 0;
    for (int number = 1; number <= ui.game.settings().saves.slots; ++number) {
        const std::optional<SaveLabel>& label = ui.services.saves->slot(number).label;
        if (!label || label->serial <= highest) continue;
        best = number;
        highest = label->serial;
    }
    return best;
}

class SaveScreen : public SlotScreen {
public:
    explicit SaveScreen(const UiContext& ui)
        : SlotScreen(ui, "Save"_words, false, likeliest_slot(ui)) {}

    [[nodiscard]] std::string_view name() const override { return "save"; }

    void tick(const Input& input, UiContext& ui) override {
        if (!std::exchange(asked_, false)) return SlotScreen::tick(input, ui);
        list_.refresh(ui);
        const std::string& failure = ui.services.saves->failure;
        const Theme& theme = ui.theme();
        ui.play(failure.empty() ? "save" : "refuse");
        if (failure.empty()) return tell(theme.words("The game is saved."_words), true);
        tell(theme.words("The game could not be saved."_words) + "\n" + failure);
    }

private:
    void pick(const SaveSlot& slot, UiContext& ui) override {
        if (slot.empty()) return go_ahead(ui);
        ask("Replace this save?"_words, ui);
    }

    void go_ahead(UiContext& ui) override {
        ui.request = {Request::Kind::Save, list_.selected()};
        asked_ = true;
    }

    bool asked_ = false;  // A save was requested in the last tick, so its outcome is now known.
};

class LoadScreen : public SlotScreen {
public:
    explicit LoadScreen(const UiContext& ui)
        : SlotScreen(ui, "Load"_words, true, latest_save(ui).value_or(0)) {}

    [[nodiscard]] std::string_view name() const override { return "load"; }

private:
    void pick(const SaveSlot& slot, UiContext& ui) override {
        const bool newer = slot.fault == SaveFault::Newer;
        if (!slot.label) {
            ui.play("refuse");
            if (slot.empty()) return;
            tell(ui.theme().words(newer ? "This save needs a newer version of the game."_words
                                        : "This save is damaged."_words));
        } else if (slot.fault != SaveFault::None) {
            ask(newer ? "The last save here needs a newer version. Load the one before?"_words
                      : "The last save here is damaged. Load the one before?"_words,
                ui);
        } else if (ui.game.can_save) {
            ask("Leave this game, and load?"_words, ui);
        } else {
            ui.play("menu_accept");
            go_ahead(ui);
        }
    }

    void go_ahead(UiContext& ui) override { ui.request = {Request::Kind::Load, list_.selected()}; }
};

}  // namespace

std::unique_ptr<Screen> save_screen(UiContext& ui) {
    const Game& game = ui.game;
    if (ui.services.saves == nullptr || !game.can_save || game.mid_hook) return nullptr;
    return std::make_unique<SaveScreen>(ui);
}

std::unique_ptr<Screen> load_screen(UiContext& ui) {
    SaveSlots* saves = ui.services.saves;
    if (saves == nullptr) return nullptr;
    saves->refresh();
    if (saves->used_slots().empty()) return nullptr;
    return std::make_unique<LoadScreen>(ui);
}

std::optional<int> latest_save(const UiContext& ui) {
    if (ui.services.saves == nullptr) return std::nullopt;
    return ui.services.saves->newest();
}

}  // namespace murk
