// Props that cannot be walked through.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Either a box, which can be stood on, or an upright cylinder, which cannot.
struct Blocker {
    BodyId box = BodyId::None;
    float radius = 0;
    float height = 0;
    /// 1 more than the tick in which a script last moved it, or 0. Paths are cut in this order.
    std::uint64_t last_moved = 0;
};

/// Does nothing unless the prop's parameters have `solid` or `radius`. It needs its Volume.
void add_blocker(World& world, Entity entity);

/// Keeps each where its entity is, since a script may move that.
void place_blockers(World& world);

}  // namespace murk
