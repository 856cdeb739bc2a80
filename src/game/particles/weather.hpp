// Rain and snow. They affect only the picture.
#pragma once

#include "frame/frame.hpp"
#include "game/world/world.hpp"

namespace murk {

/// The frame must already have its moving lights and spots.
void paint_weather(const World& world, float fraction, const Frustum& frustum, Frame& frame);

}  // namespace murk
