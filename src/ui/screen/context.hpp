// What a screen can see and ask for. Interface, which opens the screens, builds on this.
#pragma once

#include <memory>

#include "game/game.hpp"
#include "ui/preferences/live_options.hpp"
#include "ui/widgets/dialogue.hpp"

namespace murk {

class SaveSlots;
class Screen;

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

class UiContext {
public:
    UiContext(Game& played, Services given);
    ~UiContext();
    UiContext(const UiContext&) = delete;
    UiContext& operator=(const UiContext&) = delete;

    /// Opens a screen over whatever is open. Null opens nothing.
    void open(std::unique_ptr<Screen> screen);
    /// Has the screen on top look again at what it shows, after a change from outside the game.
    void refresh_screen();
    /// Returns the screen on top, or null.
    [[nodiscard]] const Screen* screen() const {
        return screens_.empty() ? nullptr : screens_.back().get();
    }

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

}  // namespace murk
