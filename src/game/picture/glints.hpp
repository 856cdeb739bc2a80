#pragma once

namespace murk {

struct Frame;
struct World;

/// Draws the twinkle that catches the eye at each pickup.
void paint_glints(const World& world, float fraction, Frame& frame);

}  // namespace murk
