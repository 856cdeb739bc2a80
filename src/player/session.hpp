// Joins the game to its interface and scripts. Like them, it sees no clock, window or device.
#pragma once

#include "frame/movie_sound.hpp"
#include "game/frame_builder.hpp"
#include "player/saves/continue_policy.hpp"
#include "script/scripts.hpp"
#include "ui/interface.hpp"

namespace murk {

struct Demo;

class Session {
public:
    /// Carries on from the snapshot, which may be of other content. With none, it begins at the
    /// title screen, if the game has one and `start` names no level. It keeps in memory whichever
    /// of the services is null. Throws a ContentError.
    Session(const Content& content, Start start, Services services = {},
            std::optional<Datum> snapshot = {});
    ~Session();

    void tick(const TickInput& input);

    /// See FrameBuilder::build. `outlines` shows them whatever the settings say.
    void draw(float fraction, Frame& frame, bool outlines = false);
    /// Adds the part of `draw` that can change while the game is paused.
    void draw_interface(Frame& frame) const;
    /// Fades the scene in from black, under the interface. It changes no state that is saved.
    void raise_curtain();
    /// Each one-shot is given once.
    void listen(SoundFrame& frame);
    void listen(MovieSound& sound) const;

    /// All that a save holds. It carries on exactly only if taken while Game::can_save, and not
    /// Game::mid_hook. See Game::write.
    [[nodiscard]] Datum snapshot(bool for_file = false);
    /// Closes every screen. Throws a ContentError, and then nothing has changed.
    void restore(Datum snapshot);

    [[nodiscard]] Game& game() { return *game_; }
    [[nodiscard]] const Game& game() const { return *game_; }
    [[nodiscard]] Interface& interface() { return *interface_; }
    [[nodiscard]] const Interface& interface() const { return *interface_; }
    [[nodiscard]] bool in_demo() const { return demo_ != nullptr; }
    [[nodiscard]] bool wants_to_quit() const { return wants_to_quit_; }
    [[nodiscard]] bool met_error() const { return met_error_; }

private:
    /// The save screen opens as soon as it is safe.
    struct SaveOffer {
        std::optional<Vec3> feet;  // where the player used a save point
    };

    void set_game(std::unique_ptr<Game> game, bool at_title);
    void begin(bool at_title);
    void play(const TickInput& input);
    /// True if it has put another game in this one's place.
    bool answer(Request request);
    void deliver_events(const Input& input);
    void follow_game();
    void take_sounds(std::vector<SoundCue>& sounds);

    void save_when_safe();
    void wait_for_hook();
    bool save(int slot);
    bool load(const ContinuePolicy::Choice& choice);
    bool continue_game();

    bool begin_demo();
    void tick_demo();
    void end_demo();

    const Content& content_;
    Start start_;
    SaveSlots spare_saves_;
    Preferences spare_preferences_;
    Services services_;
    std::unique_ptr<Demo> demo_;
    std::unique_ptr<Game> game_;
    std::optional<Interface> interface_;
    std::optional<Scripts> scripts_;
    FrameBuilder builder_;
    Input input_;
    TickInput last_live_input_;  // during a demo, when `input_` is the recording's
    std::vector<Event> events_;
    std::vector<SoundCue> one_shots_;
    std::optional<SaveOffer> offer_;
    std::string save_place_;  // what the save point that offered it is called
    int ticks_waited_ = 0;    // by a save, for a hook
    ContinuePolicy continue_policy_;
    Fade curtain_;  // the game's own fade is part of what is saved and loaded
    bool wants_to_quit_ = false;
    bool met_error_ = false;
};

}  // namespace murk
