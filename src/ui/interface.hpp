// Everything drawn over the game, and who gets the input.
#pragma once

#include "game/event.hpp"
#include "game/game.hpp"
#include "ui/dialogue.hpp"
#include "ui/hud/blended_pictures.hpp"
#include "ui/notices.hpp"
#include "ui/screen.hpp"

namespace murk {

class Preferences;
class SaveShelf;
class Tuning;

/// A request from a screen to the session, such as to load or to quit.
struct Request {
    enum class Kind { None, NewGame, ToTitle, Quit, Save, Load, Continue, Demo };

    Kind kind = Kind::None;
    int slot = 0;
};

/// The services that outlast a game. Either may be null.
struct Services {
    SaveShelf* saves = nullptr;
    Preferences* preferences = nullptr;
};

class Interface {
public:
    Interface(Game& played, Services given, bool at_title);
    ~Interface();
    Interface(const Interface&) = delete;
    Interface& operator=(const Interface&) = delete;

    /// Handles the input. Call it before the game's tick.
    Request tick(const Input& input);
    /// Is true if that input was for the interface, so that the game must not act on it.
    [[nodiscard]] bool took_input() const { return took_input_; }
    /// Returns the last tick's input, whoever it was for.
    [[nodiscard]] const Input& input() const { return input_; }
    /// Shows whatever the event asks for.
    void hear(const Event& event);
    /// Updates the prompt and theme after the game's tick. `has_controls` is false in a cutscene.
    void follow(bool has_controls);

    /// `hud` is what scripts drew. It goes under the dialogue box and the screens.
    void draw(std::span<const Quad> hud, Frame& frame) const;

    /// Opens a screen over whatever is open. Null opens nothing.
    void open(std::unique_ptr<Screen> screen);
    /// Returns the screen on top, or null.
    [[nodiscard]] const Screen* screen() const {
        return screens_.empty() ? nullptr : screens_.back().get();
    }

    [[nodiscard]] Dialogue& dialogue() { return dialogue_; }
    [[nodiscard]] const Dialogue& dialogue() const { return dialogue_; }
    [[nodiscard]] const Theme& theme() const { return theme_; }
    void caption(std::string_view text) { notices_.caption(theme_.words(text)); }
    void show_problem(const Problem& problem) { notices_.show_problem(problem); }
    /// Returns the row of pixels where the problems on screen end.
    [[nodiscard]] int problems_bottom() const { return notices_.problems_height(); }
    void play(std::string_view sound) { theme_.play(sound, sounds); }

    /// Changes one of the player's options, at once.
    void prefer(const Assignment& option);
    [[nodiscard]] Tuning& tuning() { return *tuning_; }
    [[nodiscard]] const Tuning& tuning() const { return *tuning_; }

    [[nodiscard]] bool at_title() const { return at_title_; }
    [[nodiscard]] bool is_paused() const { return !screens_.empty() && !at_title_; }
    [[nodiscard]] bool wants_pointer() const { return !screens_.empty() || dialogue_.is_asking(); }

    Game& game;
    const Services services;
    Request request;                   // made by a screen in this tick
    std::vector<SoundCue> sounds;      // started since they were last taken
    BlendedPictures blended_pictures;  // those that scripts have drawn in this level

private:
    void answer_keys(const Input& input);

    Theme theme_;
    const World* themed_for_ = nullptr;  // a level may have a look of its own
    std::unique_ptr<Tuning> tuning_;
    bool at_title_;
    Input input_;
    bool took_input_ = false;
    bool has_controls_ = true;
    std::vector<std::unique_ptr<Screen>> screens_;
    Dialogue dialogue_{theme_};
    Notices notices_;
    std::string prompt_;
};

}  // namespace murk
