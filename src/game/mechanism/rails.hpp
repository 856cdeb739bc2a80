// A track with its corners rounded, measured in metres from its start.
#pragma once

#include "asset/level.hpp"

namespace murk {

class Rails {
public:
    explicit Rails(const Track& track);

    [[nodiscard]] float length() const { return distances_.back(); }
    [[nodiscard]] bool looped() const { return looped_; }

    /// Brought round a loop, or held between the ends.
    [[nodiscard]] float on_track(float distance) const;
    [[nodiscard]] Vec3 point(float distance) const;
    /// Of unit length, onward, as between two axles: it turns smoothly however coarse the track.
    [[nodiscard]] Vec3 direction(float distance) const;
    /// The distance at which the rails come nearest to `place`.
    [[nodiscard]] float nearest(Vec3 place) const;

private:
    void extend_to(Vec3 point);
    void round_corner(Vec3 before, Vec3 corner, Vec3 after);

    std::vector<Vec3> points_;  // at least one; a loop repeats its first
    std::vector<float> distances_;
    bool looped_;
};

}  // namespace murk
