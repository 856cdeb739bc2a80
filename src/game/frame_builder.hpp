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
    FigurePainter figures_;
    DebugOutlines outlines_;
    Pose pose_;
};

}  // namespace murk
