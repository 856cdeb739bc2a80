// Joins the game to its interface and scripts. Like them, it sees no clock, window or device.
#pragma once

#include "game/game.hpp"
#include "game/picture/frame_builder.hpp"

namespace murk {

class Session {
public:
    /// Throws a ContentError.
    Session(const Content& content, const Start& start) : game_(content, start) {}

    void tick(const TickInput& input) {
        input_ = {input, input_.now};
        game_.tick(input_);
    }

    /// See FrameBuilder::build.
    void draw(float fraction, Frame& frame) { builder_.build(game_, fraction, frame); }

    [[nodiscard]] const Game& game() const { return game_; }

private:
    Game game_;
    Input input_;
    FrameBuilder builder_;
};

}  // namespace murk
