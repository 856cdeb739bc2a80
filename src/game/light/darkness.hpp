#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Returns 0 where there is light enough to see by, rising to 1 in the dark. It counts the ambient
/// and every lamp and light entity that is on and in sight of the point. No option affects it.
float darkness_at(const World& world, Vec3 point);

}  // namespace murk
