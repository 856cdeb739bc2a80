// Whether one point can be seen or reached from another.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Tests a straight line. By default walls and bodies block it, and actors do not.
inline bool is_open_between(const World& world, Vec3 from, Vec3 to,
                            const Ignore& ignore = {.actors = true}) {
    return !world.collision.blocks({from, normalize_or(to - from, up), glm::distance(from, to)},
                                   ignore);
}

}  // namespace murk
