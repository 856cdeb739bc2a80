// Markers and their names, placed so that none hides another.
#pragma once

#include "probe/map/canvas.hpp"

namespace murk::probing {

struct Label {
    std::string text;
    Vec2 at;
    Rgba8 colour;
};

class Labeller {
public:
    Labeller(Canvas& canvas, const Rect& plot) : canvas_(canvas), plot_(plot) {}

    void draw_marker(Vec2 at, float radius, Rgba8 colour);
    /// In the nearest free place, with a line to it if that is not beside. Left out if there is
    /// none.
    void draw_label(const Label& label);

private:
    Canvas& canvas_;
    Rect plot_;
    std::vector<Rect> taken_;
};

}  // namespace murk::probing
