#include "probe/map/legend.hpp"

#include <algorithm>

namespace murk::probing {

Rgba8 finding_colour(std::string_view kind) {
    const auto* found = std::ranges::find(finding_symbols, kind, &Symbol::kind);
    return found != finding_symbols.end() ? found->colour : ink;
}

Rgba8 translucent(Rgba8 colour, std::uint8_t alpha) {
    colour.a = alpha;
    return colour;
}

void draw_legend(Canvas& canvas) {
    canvas.clip = {0, 0, canvas.picture.width, canvas.picture.height};
    IVec2 pen{36, canvas.picture.height - legend_height + 6};
    const auto add = [&](std::string_view caption, Rgba8 colour, bool square) {
        if (square) canvas.fill({pen.x, pen.y + 1, 10, 10}, colour);
        if (!square) canvas.disc(Vec2{pen} + Vec2{5, 6}, 4, colour);
        canvas.text(caption, pen + IVec2{14, 0}, {.colour = ink});
        pen.x += measure_text(caption).x + 26;
    };
    for (const Symbol& symbol : entity_symbols) add(symbol.caption, symbol.colour, false);
    pen = {36, pen.y + 18};
    add("reached, low", low_floor, true);
    add("high", high_floor, true);
    add("not reached", other_floor, true);
    add("wall", ink, true);
    for (const Symbol& symbol : finding_symbols) add(symbol.caption, symbol.colour, true);
    canvas.text("The grid is Blender's X and Y, in metres.", {36, pen.y + 18},
                {.colour = faint_ink});
}

}  // namespace murk::probing
