// The geometry of ladders and water.
#pragma once

#include <optional>
#include <span>

#include "collide/ellipsoid.hpp"

namespace murk {

struct OrientedBox {
    Placement place;
    Aabb box;  // relative to `place`

    [[nodiscard]] Aabb bounds() const { return transform_box(place.matrix(), box); }
    [[nodiscard]] bool contains(Vec3 point) const { return box.contains(place.to_local(point)); }
};

/// Returns the height of the surface above `point`, if that is under water. Boxes may be stacked.
std::optional<float> water_surface(std::span<const OrientedBox> waters, Vec3 point);

/// How a body stands to a ladder.
struct LadderGrip {
    Vec3 into;      // level and 1 long: from the climber towards the ladder
    Vec3 along;     // 1 long: up the ladder
    float gap = 0;  // metres from the body to the ladder's back; negative if it is past that
    Vec3 centring;  // the level move that would bring the body between the rails
    float bottom = 0, top = 0;  // heights
};

/// Finds the ladder within reach that `heading` leads into most squarely. A ladder is climbed on
/// either of its broad sides, or on any side if it is about as deep as it is wide.
std::optional<LadderGrip> find_ladder(std::span<const OrientedBox> ladders, const Ellipsoid& body,
                                      Vec3 heading);

}  // namespace murk
