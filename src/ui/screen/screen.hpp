// A screen takes over the picture and the input: a menu, the inventory, a note.
#pragma once

#include <functional>

#include "frame/frame.hpp"
#include "game/game.hpp"
#include "ui/preferences/live_options.hpp"
#include "ui/widgets/dialogue.hpp"

namespace murk {

class MovieScreen;
class SaveSlots;
class UiContext;

/// A request from a screen to the session, such as to load or to quit.
struct Request {
    enum class Kind { None, NewGame, ToTitle, Quit, Save, Load, Continue, Demo };

    Kind kind = Kind::None;
    int slot = 0;
};

/// The services that outlast a game. Either may be null.
struct Services {
    SaveSlots* saves = nullptr;
    Preferences* preferences = nullptr;
    bool in_browser = false;  // The menus then leave out Quit, and options that a page lacks.
};

/// Only the one on top is ticked and drawn.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Returns the name that a trace shows.
    [[nodiscard]] virtual std::string_view name() const = 0;
    virtual void tick(const Input& input, UiContext& ui) = 0;
    /// Is true if the game waits while this is open. At the title, only a movie makes it wait.
    [[nodiscard]] virtual bool pauses() const { return true; }
    [[nodiscard]] virtual const MovieScreen* as_movie() const { return nullptr; }
    /// This is called when the screen over this one has closed.
    virtual void uncover(UiContext& /*ui*/) {}
    /// `frame` holds the game's picture, which may be drawn over or replaced.
    virtual void draw(Frame& frame, const UiContext& ui) const = 0;

    /// Closes the screen, with the sound of going back.
    void close(UiContext& ui);

    bool closed = false;  // A closed screen is removed at the end of the tick.
};

/// What a screen can see and ask for. Interface, which opens the screens, builds on this.
class UiContext {
public:
    UiContext(Game& played, Services given)
        : game(played),
          services(given),
          theme_(game.content(), game.settings().ui, game.settings().language),
          options_(game, theme_, given.preferences) {}
    UiContext(const UiContext&) = delete;
    UiContext& operator=(const UiContext&) = delete;

    /// Opens a screen over whatever is open. Null opens nothing.
    void open(std::unique_ptr<Screen> screen) {
        if (screen) screens_.push_back(std::move(screen));
    }
    /// Has the screen on top look again at what it shows, after a change from outside the game.
    void refresh_screen() {
        if (!screens_.empty()) screens_.back()->uncover(*this);
    }
    /// Returns the screen on top, or null.
    [[nodiscard]] const Screen* screen() const {
        return screens_.empty() ? nullptr : screens_.back().get();
    }

    /// Returns the screen on top if it is a movie, or null.
    [[nodiscard]] const MovieScreen* movie() const {
        return screens_.empty() ? nullptr : screens_.back()->as_movie();
    }

    [[nodiscard]] std::size_t screen_count() const { return screens_.size(); }

    [[nodiscard]] Dialogue& dialogue() { return dialogue_; }
    [[nodiscard]] const Dialogue& dialogue() const { return dialogue_; }
    [[nodiscard]] const Theme& theme() const { return theme_; }
    void play(std::string_view sound) { theme_.play(sound, sounds); }

    /// Changes one of the player's options, at once.
    void prefer(const Assignment& option) { options_.choose(option); }
    [[nodiscard]] LiveOptions& options() { return options_; }
    [[nodiscard]] const LiveOptions& options() const { return options_; }

    Game& game;
    const Services services;
    Request request;               // made by a screen in this tick
    std::vector<SoundCue> sounds;  // started since they were last taken

protected:
    Theme theme_;
    LiveOptions options_;
    Dialogue dialogue_{theme_};
    std::vector<std::unique_ptr<Screen>> screens_;
};

inline void Screen::close(UiContext& ui) {
    ui.play("menu_back");
    closed = true;
}

/// One line of a menu, and what picking it does.
struct MenuEntry {
    std::string name;
    std::function<void(UiContext&)> act;
};

inline MenuEntry requesting(const char* name, Request::Kind kind) {
    return {name, [kind](UiContext& ui) { ui.request = {kind}; }};
}

}  // namespace murk
