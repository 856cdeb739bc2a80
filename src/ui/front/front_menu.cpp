#include "ui/front/front_menu.hpp"

#include "game/interaction/save_point.hpp"
#include "ui/front/menu_screen.hpp"
#include "ui/map/map_screen.hpp"
#include "ui/options/screens.hpp"
#include "ui/save/screens.hpp"
#include "ui/story/screens.hpp"

namespace murk {
namespace {

using Act = std::function<void(UiContext&)>;
using Opener = std::unique_ptr<Screen> (*)(UiContext&);

Act asking_for(Request request) {
    return [request](UiContext& ui) { ui.request = request; };
}

Act opening(Opener open) {
    return [open](UiContext& ui) { ui.open(open(ui)); };
}

class OptionsMenu : public MenuScreen {
public:
    OptionsMenu() : MenuScreen("Options"_words) {}
    [[nodiscard]] std::string_view name() const override { return "options"; }

private:
    std::vector<Entry> entries(UiContext& ui) override {
        std::vector<Entry> listed;
        for (OptionPage& page : option_pages(ui.game.content().info())) {
            if (ui.services.in_browser) std::erase_if(page.options, is_desktop_only);
            listed.push_back({std::string{page.title}, [page](UiContext& over) {
                                  over.open(option_page_screen(over, page));
                              }});
        }
        const auto binding = [](Device device) {
            return [device](UiContext& over) { over.open(binding_screen(over, device)); };
        };
        listed.insert(listed.begin() + 1, {{"Keyboard and mouse"_words, binding(Device::Keyboard)},
                                           {"Gamepad"_words, binding(Device::Pad)}});
        listed.push_back(closing("Back"_words));
        return listed;
    }
};

std::unique_ptr<Screen> options_menu(UiContext& ui) {
    return make_menu_screen<OptionsMenu>(ui);
}

class LossWarning : public MenuScreen {
public:
    LossWarning(std::string label, Request request)
        : MenuScreen("Anything not saved will be lost."_words),
          label_(std::move(label)),
          request_(request) {}
    [[nodiscard]] std::string_view name() const override { return "warning"; }

private:
    std::vector<Entry> entries(UiContext& /*ui*/) override {
        return {closing("Go back"_words), {label_, asking_for(request_)}};
    }

    std::string label_;
    Request request_;
};

class TitleMenu : public MenuScreen {
public:
    TitleMenu() : MenuScreen("") { selected_ = "Continue"; }
    [[nodiscard]] std::string_view name() const override { return "title"; }

    void tick(const Input& input, UiContext& ui) override {
        constexpr int ticks_before_demo = 25 * ticks_a_second;
        idle_ticks_ = input.now == TickInput{} ? idle_ticks_ + 1 : 0;
        if (idle_ticks_ == ticks_before_demo && !ui.game.settings().demo.empty())
            ui.request = {Request::Kind::Demo};
        MenuScreen::tick(input, ui);
    }

    void draw(Frame& frame, const UiContext& ui) const override {
        const Theme& theme = ui.theme();
        theme.draw_title(frame.quads, theme.short_words(ui.game.settings().title),
                         {interface_size.x / 2, 72});
        menu_.draw(frame.quads, theme);
    }

private:
    std::vector<Entry> entries(UiContext& ui) override {
        using enum Request::Kind;
        std::vector<Entry> listed{{"New game"_words, asking_for({NewGame})}};
        if (latest_save(ui)) {
            listed.push_back({"Continue"_words, asking_for({Continue})});
            listed.push_back({"Load"_words, opening(load_screen)});
        }
        listed.push_back({"Options"_words, opening(options_menu)});
        if (!ui.services.in_browser) listed.push_back({"Quit"_words, asking_for({Quit})});
        return listed;
    }

    void place(Menu& menu, const Theme& /*theme*/) const override {
        const int lowest = interface_size.y - 12 - menu.panel().height / 2;
        menu.put({interface_size.x / 2, std::min(184, lowest)}, {0.5f, 0.5f});
    }

    void back_out(UiContext& /*ui*/) override {}

    int idle_ticks_ = 0;
};

class PauseMenu : public MenuScreen {
public:
    PauseMenu() : MenuScreen("Paused"_words) {}
    [[nodiscard]] std::string_view name() const override { return "pause"; }

private:
    std::vector<Entry> entries(UiContext& ui) override {
        std::vector<Entry> listed{closing("Resume"_words)};
        const auto offer = [&](const char* label, Opener open) {
            if (open(ui)) listed.push_back({label, opening(open)});
        };
        offer("Journal"_words, journal_screen);
        offer("Map"_words, map_screen);
        if (ui.game.settings().saves.anywhere && ui.game.can_save)
            listed.push_back({"Save"_words, [this](UiContext& over) { save(over); }});
        if (latest_save(ui)) offer("Load"_words, load_screen);
        offer("Options"_words, options_menu);

        // A bare level has no title to go to, and no progress to lose.
        if (!ui.game.content().info().has_title_screen) {
            if (!ui.services.in_browser)
                listed.push_back({"Quit"_words, asking_for({Request::Kind::Quit})});
            return listed;
        }
        const auto warn_before = [&](const char* label, Request request) {
            listed.push_back({label, [=](UiContext& over) {
                                  over.open(make_menu_screen<LossWarning>(over, label, request));
                              }});
        };
        warn_before("Title screen"_words, {Request::Kind::ToTitle});
        if (!ui.services.in_browser) warn_before("Quit"_words, {Request::Kind::Quit});
        return listed;
    }

    void save(UiContext& ui) {
        if (!ui.game.mid_hook) return ui.open(save_screen(ui));
        // The menu closes, since the waiting hook can finish only while the game goes on.
        offer_save(ui.game.world());
        closed = true;
    }
};

}  // namespace

std::unique_ptr<Screen> title_screen(UiContext& ui) {
    return make_menu_screen<TitleMenu>(ui);
}

std::unique_ptr<Screen> pause_menu(UiContext& ui) {
    return make_menu_screen<PauseMenu>(ui);
}

}  // namespace murk
