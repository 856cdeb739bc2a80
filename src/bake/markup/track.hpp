#pragma once

#include "asset/level.hpp"
#include "bake/markup/marked_scene.hpp"

namespace murk {

/// Reads the line of the object's loose edges, or else the centre line of its faces, in world
/// space. An open track starts at the end nearer to `cart`; a loop runs the way that `cart` faces.
/// Throws a ContentError if the object is not one unbroken line.
Track read_track(const MarkedScene& marked, int node, const Placement& cart);

}  // namespace murk
