// Describes what the game looks like.
#pragma once

#include "frame/frame.hpp"
#include "game/game.hpp"
#include "game/picture/figure_painter.hpp"
#include "game/picture/outlines.hpp"

namespace murk {

class FrameBuilder {
public:
    /// Refills `frame` with the moment `fraction` of the way through the last tick. The frame is
    /// valid until the game next ticks.
    void build(const Game& game, float fraction, Frame& frame, bool outlines = false);

private:
    /// Adds what any view of the world has. `frustum` is the part of the frame's view that is
    /// drawn.
    void add_world(const World& world, float fraction, const Frustum& frustum, Frame& frame);
    void add_inner_views(const World& world, float fraction, Frame& frame);

    std::vector<Entity> sleepers_;
    FigurePainter figures_;
    DebugOutlines outlines_;
    Pose pose_;
};

}  // namespace murk
