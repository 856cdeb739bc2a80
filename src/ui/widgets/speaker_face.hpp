#pragma once

#include "frame/quad.hpp"

namespace murk {

struct World;

/// Returns the part of the interface in which the head of the nearest npc in view is seen. It is
/// empty if there is none within talking distance.
Rect speaker_face(const World& world);

}  // namespace murk
