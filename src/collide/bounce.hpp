// Things that are carried and thrown, as pure functions. They slide and bounce, and never tip over.
#pragma once

#include "collide/ellipsoid.hpp"

namespace murk {

struct BounceSettings {
    Vec3 radii{0.1f};           // metres, each above zero
    float gravity = 9.81f;      // m/s²
    float restitution = 0.35f;  // the share of its speed into a surface that it leaves with
    float friction = 0.6f;      // it holds on slopes up to this grade
    Ignore ignore;
};

struct Bouncer {
    Vec3 centre;
    Vec3 velocity;        // m/s
    int still_ticks = 0;  // for which something has held it in one place

    // What happened in the last tick.
    float impact = 0;                  // m/s into the surface that it hit hardest
    std::uint32_t touched = no_owner;  // the owner of what it last met

    [[nodiscard]] bool is_at_rest() const { return still_ticks >= 6; }
};

/// One tick. It crosses no triangle at any speed.
[[nodiscard]] Bouncer bounce(Bouncer body, const BounceSettings& settings,
                             const CollisionWorld& world);

/// Returns where the shape's centre ends if it slides by `displacement` and does not bounce.
[[nodiscard]] Vec3 slide_shape(const Ellipsoid& shape, Vec3 displacement,
                               const CollisionWorld& world, const Ignore& ignore);

}  // namespace murk
