// Flat shapes and text, drawn with no OpenGL. Measures are pixels, y down.
#pragma once

#include "render/renderer.hpp"
#include "ui/text/text.hpp"

namespace murk::probing {

class Canvas {
public:
    Canvas(IVec2 size, Rgba8 colour);

    /// A colour's alpha is how much it covers.
    void fill(const Rect& rect, Rgba8 colour);
    void triangle(Vec2 a, Vec2 b, Vec2 c, Rgba8 colour);
    /// Smooth, with round ends.
    void line(Vec2 from, Vec2 to, float width, Rgba8 colour);
    void disc(Vec2 centre, float radius, Rgba8 colour) { line(centre, centre, 2 * radius, colour); }
    void text(std::string_view text, IVec2 at, const TextStyle& style);

    Picture picture;
    Rect clip;  // nothing is drawn outside it

private:
    void blend(int x, int y, Rgba8 colour, float cover = 1);
    template <class Visit>
    void visit_pixels(Vec2 min, Vec2 max, Visit&& visit);
};

}  // namespace murk::probing
