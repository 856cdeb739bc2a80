// The overlay of figures for makers.
#pragma once

#include "game/game.hpp"
#include "render/renderer.hpp"

namespace murk {

class Diagnostics {
public:
    void count_frame(double seconds);
    void draw(const Status& status, const DrawCounts& counts, bool opengl,
              std::vector<Quad>& quads) const;

private:
    double frame_seconds_ = 1.0 / 60;  // smoothed
};

}  // namespace murk
