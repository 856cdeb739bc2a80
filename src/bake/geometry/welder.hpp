#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "core/math.hpp"

namespace murk {

/// Metres. Nearer points than this were meant to be the same.
inline constexpr float weld_distance = 1e-3f;

/// Numbers points so that those within `tolerance` of an earlier one take its number.
class Welder {
public:
    explicit Welder(float tolerance = weld_distance) : tolerance_(tolerance) {}

    std::uint32_t add(Vec3 point);
    [[nodiscard]] const std::vector<Vec3>& points() const { return points_; }

private:
    float tolerance_;
    std::vector<Vec3> points_;
    std::unordered_multimap<std::uint64_t, std::uint32_t> cells_;
};

}  // namespace murk
