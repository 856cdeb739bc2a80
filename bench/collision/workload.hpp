// The same seeded work for each engine.
#pragma once

#include <memory>
#include <vector>

#include "collide/move.hpp"

namespace murk::bench {

struct Walk {
    Vec3 start;  // the feet
    std::vector<MoveCommand> commands;
};

struct ShortSweep {
    Vec3 centre, displacement;
};

/// A collision engine that holds one level. The default `MoveSettings` describe its character.
class Contender {
public:
    virtual ~Contender() = default;

    /// Builds the level's BVH once more, and throws it away.
    virtual void build() = 0;
    /// True on a hit.
    virtual bool sweep(const ShortSweep& sweep) = 0;
    virtual void put(Vec3 feet) = 0;
    /// Returns where the feet are afterwards.
    virtual Vec3 tick(MoveCommand command) = 0;
};

/// `triangles` must outlive it.
std::unique_ptr<Contender> make_bullet(const std::vector<Triangle>& triangles);
/// Null where Jolt is not installed.
std::unique_ptr<Contender> make_jolt(const std::vector<Triangle>& triangles);

}  // namespace murk::bench
