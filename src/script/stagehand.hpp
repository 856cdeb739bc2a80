// The camera and the fade, and which hook to take them back from if it comes to grief.
#pragma once

#include "game/direction/shot.hpp"
#include "game/game.hpp"
#include "script/source.hpp"

namespace murk {

struct CameraMove {
    Shot from, goal;
    bool ease = true;
    std::int64_t ticks = 0, done = 0;
};

class Stagehand {
public:
    explicit Stagehand(Game& game) : game_(game) {}

    /// Ends any camera move that is under way.
    void take_camera(const Source& source);
    void release_camera();
    /// Changes whenever the camera is taken or released.
    [[nodiscard]] std::uint64_t camera_turn() const { return camera_turn_; }

    /// Does nothing while the player is travelling, which has its own fade.
    void fade(const Source& source, float darkness, float seconds);

    /// Gives back whichever of the two `source` was the last to change.
    void release(const Source& source);
    void release_all();
    /// Whoever last changed the camera and the fade, if they are still changed.
    [[nodiscard]] std::array<std::optional<Source>, 2> holders() const {
        return {camera_holder_, fade_holder_};
    }

    CameraMove camera_move;  // of this turn, if it has one

private:
    void release_fade();

    Game& game_;
    std::optional<Source> camera_holder_;
    std::optional<Source> fade_holder_;
    std::uint64_t camera_turn_ = 0;
};

}  // namespace murk
