// Joins the game to its interface and scripts. Like them, it sees no clock, window or device.
#pragma once

#include "game/picture/frame_builder.hpp"
#include "script/scripts.hpp"
#include "ui/interface.hpp"

namespace murk {

class Session {
public:
    /// Begins at the title screen, if the game has one and `start` names no level. Throws a
    /// ContentError.
    Session(const Content& content, Start start, Services services = {});

    void tick(const TickInput& input);

    /// See FrameBuilder::build. `outlines` shows them whatever the settings say.
    void draw(float fraction, Frame& frame, bool outlines = false);
    /// Each one-shot is given once.
    void listen(SoundFrame& frame);

    [[nodiscard]] Game& game() { return *game_; }
    [[nodiscard]] const Game& game() const { return *game_; }
    [[nodiscard]] Interface& interface() { return *interface_; }
    [[nodiscard]] const Interface& interface() const { return *interface_; }
    [[nodiscard]] bool wants_to_quit() const { return wants_to_quit_; }
    [[nodiscard]] bool met_error() const { return met_error_; }

private:
    void begin(bool at_title);
    void deliver_events(const Input& input);
    void take_sounds(std::vector<SoundCue>& sounds);

    const Content& content_;
    Start start_;
    Services services_;
    std::optional<Game> game_;
    std::optional<Interface> interface_;
    std::optional<Scripts> scripts_;
    FrameBuilder builder_;
    Input input_;
    std::vector<Event> events_;
    std::vector<SoundCue> one_shots_;
    bool wants_to_quit_ = false;
    bool met_error_ = false;
};

}  // namespace murk
