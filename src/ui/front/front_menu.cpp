#include "ui/front/front_menu.hpp"

#include "core/choice.hpp"
#include "game/world/world.hpp"
#include "ui/map/map_screen.hpp"
#include "ui/options/screens.hpp"
#include "ui/save/screens.hpp"
#include "ui/story/screens.hpp"
#include "ui/widgets/gestures.hpp"

namespace murk {
namespace {

/// A screen that is one menu. Its entries are listed afresh each time that it comes to the top.
class MenuScreen : public Screen {
public:
    using Lister = std::function<std::vector<MenuEntry>(UiContext&, Screen& self)>;

    MenuScreen(UiContext& ui, std::string_view name, const char* heading, Lister list,
               const char* selected = "")
        : name_(name), heading_(heading), list_(std::move(list)), selected_(selected) {
        MenuScreen::uncover(ui);
    }

    [[nodiscard]] std::string_view name() const override { return name_; }

    void tick(const Input& input, UiContext& ui) override {
        if (cancels(input)) return close(ui);
        if (const auto picked = menu_.tick(input, ui.theme(), ui.sounds)) {
            selected_ = entries_[*picked].name;
            entries_[*picked].act(ui);
        }
    }

    void uncover(UiContext& ui) override {
        const Theme& theme = ui.theme();
        const int heading = heading_height(theme);
        entries_ = list_(ui, *this);
        menu_ = {names_among(entries_), theme, interface_size.y - 2 * Theme::padding - heading};
        const auto before = std::ranges::find(entries_, selected_, &MenuEntry::name);
        if (before != entries_.end()) menu_.select(before - entries_.begin());
        menu_.put({interface_size.x / 2, (interface_size.y + heading) / 2}, {0.5f, 0.5f});
    }

    void draw(Frame& frame, const UiContext& ui) const override {
        const Theme& theme = ui.theme();
        Theme::dim(frame.quads);
        draw_text(frame.quads, theme.short_words(heading_),
                  {(interface_size.x - heading_width) / 2, menu_.panel().y - heading_height(theme)},
                  theme.highlight(Align::Centre, heading_width));
        menu_.draw(frame.quads, theme);
    }

protected:
    Menu menu_;

private:
    static constexpr int heading_width = 272, heading_gap = 6;

    [[nodiscard]] int heading_height(const Theme& theme) const {
        const TextStyle style = theme.text(Align::Centre, heading_width);
        return measure_text(theme.short_words(heading_), style).y + heading_gap;
    }

    std::string_view name_;
    const char* heading_;
    Lister list_;
    std::string selected_;  // The entry of this name stays selected when the entries change.
    std::vector<MenuEntry> entries_;
};

using Opener = std::unique_ptr<Screen> (*)(UiContext&);

MenuEntry opening(const char* name, Opener open) {
    return {name, [open](UiContext& ui) { ui.open(open(ui)); }};
}

MenuEntry closing(const char* name, Screen& screen) {
    return {name, [&screen](UiContext&) { screen.closed = true; }};
}

std::vector<MenuEntry> options_entries(UiContext& ui, Screen& self) {
    std::vector<MenuEntry> listed;
    for (OptionPage& page : option_pages(ui.game.content().info())) {
        if (ui.services.in_browser) std::erase_if(page.options, is_desktop_only);
        listed.push_back({std::string{page.title},
                          [page](UiContext& over) { over.open(option_page_screen(over, page)); }});
    }
    const auto binding = [](Device device) {
        return [device](UiContext& over) { over.open(binding_screen(over, device)); };
    };
    listed.insert(listed.begin() + 1, {{"Keyboard and mouse"_words, binding(Device::Keyboard)},
                                       {"Gamepad"_words, binding(Device::Pad)}});
    listed.push_back(closing("Back"_words, self));
    return listed;
}

std::unique_ptr<Screen> options_menu(UiContext& ui) {
    return std::make_unique<MenuScreen>(ui, "options", "Options"_words, options_entries);
}

class TitleMenu final : public MenuScreen {
public:
    explicit TitleMenu(UiContext& ui)
        : MenuScreen(
              ui, "title", "", [](UiContext& over, Screen&) { return title_entries(over); },
              "Continue") {
        lower_menu();
    }

    void tick(const Input& input, UiContext& ui) override {
        constexpr int ticks_before_demo = 25 * ticks_a_second;
        idle_ticks_ = input.now == TickInput{} ? idle_ticks_ + 1 : 0;
        if (idle_ticks_ == ticks_before_demo && !ui.game.settings().demo.empty())
            ui.request = {Request::Kind::Demo};
        if (!cancels(input)) MenuScreen::tick(input, ui);
    }

    void uncover(UiContext& ui) override {
        MenuScreen::uncover(ui);
        lower_menu();
    }

    void draw(Frame& frame, const UiContext& ui) const override {
        const Theme& theme = ui.theme();
        theme.draw_title(frame.quads, theme.short_words(ui.game.settings().title),
                         {interface_size.x / 2, 72});
        menu_.draw(frame.quads, theme);
    }

private:
    void lower_menu() {
        const int lowest = interface_size.y - 12 - menu_.panel().height / 2;
        menu_.put({interface_size.x / 2, std::min(184, lowest)}, {0.5f, 0.5f});
    }

    int idle_ticks_ = 0;
};

/// Makes an entry that warns the player before it makes the request.
MenuEntry requesting_with_warning(const char* name, Request::Kind kind) {
    const auto answers = [=](UiContext&, Screen& self) {
        return std::vector{closing("Go back"_words, self), requesting(name, kind)};
    };
    constexpr const char* warning = "Anything not saved will be lost."_words;
    return {name, [=](UiContext& ui) {
                ui.open(std::make_unique<MenuScreen>(ui, "warning", warning, answers));
            }};
}

std::vector<MenuEntry> pause_entries(UiContext& ui, Screen& self) {
    std::vector listed{closing("Resume"_words, self)};
    const auto offer = [&](const char* name, Opener open) {
        if (open(ui)) listed.push_back(opening(name, open));
    };
    const auto save = [&self](UiContext& over) {
        if (!over.game.mid_hook) return over.open(save_screen(over));
        // The menu closes, since the waiting hook can finish only while the game goes on.
        offer_save(over.game.world());
        self.closed = true;
    };
    offer("Journal"_words, journal_screen);
    offer("Map"_words, map_screen);
    if (ui.game.settings().saves.anywhere && ui.game.can_save)
        listed.push_back({"Save"_words, save});
    if (latest_save(ui)) offer("Load"_words, load_screen);
    offer("Options"_words, options_menu);

    // A bare level has no title to go to, and no progress to lose.
    const bool has_title = ui.game.content().info().has_title_screen;
    const auto leaving = has_title ? requesting_with_warning : requesting;
    if (has_title) listed.push_back(leaving("Title screen"_words, Request::Kind::ToTitle));
    if (!ui.services.in_browser) listed.push_back(leaving("Quit"_words, Request::Kind::Quit));
    return listed;
}

}  // namespace

std::vector<MenuEntry> title_entries(UiContext& ui) {
    using enum Request::Kind;
    std::vector listed{requesting("New game"_words, NewGame)};
    if (latest_save(ui)) {
        listed.push_back(requesting("Continue"_words, Continue));
        listed.push_back(opening("Load"_words, load_screen));
    }
    listed.push_back(opening("Options"_words, options_menu));
    if (!ui.services.in_browser) listed.push_back(requesting("Quit"_words, Quit));
    return listed;
}

std::unique_ptr<Screen> title_screen(UiContext& ui) {
    return std::make_unique<TitleMenu>(ui);
}

std::unique_ptr<Screen> pause_menu(UiContext& ui) {
    return std::make_unique<MenuScreen>(ui, "pause", "Paused"_words, pause_entries);
}

}  // namespace murk
