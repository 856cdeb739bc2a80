// Tracks which hook has the camera and the fade, so that they can be released if it fails.
#pragma once

#include "game/camera/shot.hpp"
#include "game/game.hpp"
#include "script/task/hooks.hpp"

namespace murk {

struct CameraMove {
    CameraShot from, goal;
    bool ease = true;
    std::int64_t ticks = 0, done = 0;
};

class CameraControl {
public:
    explicit CameraControl(Game& game) : game_(game) {}

    /// Takes the camera, and ends any camera move that is under way.
    void take_camera(const HookId& source);
    void release_camera();
    /// Returns a number that changes whenever the camera is taken or released.
    [[nodiscard]] std::uint64_t camera_turn() const { return camera_turn_; }

    /// Starts a fade, unless the player is travelling, which has its own.
    void fade(const HookId& source, float darkness, float seconds);

    /// Releases the camera or the fade, if `source` was the last to change it.
    void release(const HookId& source);
    void release_all();
    /// Returns the hooks that hold the camera and the fade.
    [[nodiscard]] std::array<std::optional<HookId>, 2> holders() const {
        return {camera_holder_, fade_holder_};
    }

    /// The latest move. A wait that held it would allocate, and scripts may start one in every
    /// tick.
    CameraMove move;

private:
    void release_fade();

    Game& game_;
    std::optional<HookId> camera_holder_;
    std::optional<HookId> fade_holder_;
    std::uint64_t camera_turn_ = 0;
};

}  // namespace murk
