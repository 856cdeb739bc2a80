// Where on a face to judge its light. Its very corners will not do: they touch other faces, or are
// buried, as where a wall is sunk into the ground.
#pragma once

#include "bake/light/occluders.hpp"

namespace murk {

struct SamplePoints {
    Vec3 near;                      // the closest point that is in the open
    Vec3 far;                       // a little further into the face, with nothing in between
    bool buried = false;            // `near` had to be moved out from inside something
    std::array<bool, 2> emerges{};  // a corner's next and previous edges lead out into the open
};

/// A face shrunk a little and lifted off the surface.
class FaceProbe {
public:
    FaceProbe(const Occluders& occluders, const Triangle& triangle, Vec3 normal);

    /// Corners count round and round.
    [[nodiscard]] Vec3 corner(int index) const { return corners_[index % 3]; }
    [[nodiscard]] Vec3 point(Vec3 weights) const;
    [[nodiscard]] SamplePoints at_corner(int index) const;
    /// For a point anywhere on the face, given by the corners' weights.
    [[nodiscard]] SamplePoints at(Vec3 weights) const;

private:
    [[nodiscard]] SamplePoints walk(Vec3 from, Vec3 to) const;
    [[nodiscard]] SamplePoints search_from_corner(int index) const;
    [[nodiscard]] SamplePoints search_from(Vec3 weights) const;
    [[nodiscard]] std::optional<FaceProbe> lifted_under_cover(Vec3 point) const;

    const Occluders& occluders_;
    std::array<Vec3, 3> corners_;
    Vec3 normal_;
};

}  // namespace murk
