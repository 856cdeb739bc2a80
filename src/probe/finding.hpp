#pragma once

#include "game/game.hpp"
#include "game/input/recording.hpp"

namespace murk::probing {

/// Inputs that have been played in the real game, scripts and all, and showed the fault.
struct Evidence {
    Start start;
    Recording inputs;
};

struct Finding {
    std::string kind;  // "hole", "stuck", "unseen" or "unreachable"
    std::string level;
    Vec3 position;
    std::string object;   // the entity or camera concerned, if any
    std::string message;  // the fault, then what to change
    std::optional<Evidence> evidence;
    std::vector<Vec3> extent;  // every place that was merged into it
};

/// "1.0,0.0,-2.0 (Blender 1.0, 2.0, 0.0)"
std::string describe_position(Vec3 position);

/// Numbers groups of points in which each is within `gap` of another. `joined` pairs are in one
/// group however far apart. A group's number is the index of its first point.
std::vector<std::uint32_t> group_points(
    const std::vector<Vec3>& points, float gap,
    const std::vector<std::pair<std::uint32_t, std::uint32_t>>& joined = {});

/// Returns the point that is nearest to their mean. There must be one.
Vec3 central_point(const std::vector<Vec3>& points);

}  // namespace murk::probing
