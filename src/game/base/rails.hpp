// A track with its corners rounded, measured in metres from its start.
#pragma once

#include "asset/level.hpp"

namespace murk {

class Rails {
public:
    explicit Rails(const Track& track);

    [[nodiscard]] float length() const { return distances_.back(); }
    [[nodiscard]] bool looped() const { return looped_; }

    /// Wraps a distance round a loop, or clamps it between the ends.
    [[nodiscard]] float on_track(float distance) const;
    [[nodiscard]] Vec3 point(float distance) const;
    /// Returns the unit direction between two axles, which turns smoothly however coarse the track.
    [[nodiscard]] Vec3 direction(float distance) const;
    /// Returns the distance along the rails at which they come nearest to `place`.
    [[nodiscard]] float nearest(Vec3 place) const;

private:
    void extend_to(Vec3 point);
    void round_corner(Vec3 before, Vec3 corner, Vec3 after);

    std::vector<Vec3> points_;  // at least one; a loop repeats its first
    std::vector<float> distances_;
    bool looped_;
};

}  // namespace murk
