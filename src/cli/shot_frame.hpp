// Sets up the moment and the view that `murk shot` was asked for.
#pragma once

#include "frame/frame.hpp"
#include "game/game.hpp"

namespace murk {

struct ShotView {
    std::optional<Vec3> eye;
    std::optional<Vec2> look;  // yaw and pitch
    std::optional<float> fov;
    std::string camera;
    std::string clip;
    float seconds = 0;
};

class ShotFrame {
public:
    /// `path` is for messages.
    ShotFrame(const Content& content, const Start& start, const ShotView& view, const Path& path);

    [[nodiscard]] const Frame& frame() const { return frame_; }
    [[nodiscard]] const WindowSettings& window() const { return game_.settings().window; }

private:
    Game game_;  // owns what the frame points to
    Frame frame_;
};

}  // namespace murk
