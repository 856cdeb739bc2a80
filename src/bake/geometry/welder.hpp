#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "bake/geometry/bulk.hpp"
#include "bake/geometry/hash_index.hpp"
#include "core/math.hpp"

namespace murk {

/// Metres. Nearer points than this were meant to be the same.
inline constexpr float weld_distance = 1e-3f;

/// Numbers points so that those within `tolerance` of an earlier one take its number.
class Welder {
public:
    explicit Welder(float tolerance = weld_distance, std::size_t expected_points = 0)
        : tolerance_(tolerance), cells_(expected_points) {}

    std::uint32_t add(Vec3 point);
    /// The same as adding each in turn, and quicker.
    Bulk<std::uint32_t> add(std::span<const Vec3> points);
    [[nodiscard]] const std::vector<Vec3>& points() const { return points_; }

private:
    /// The hash of a point's cell.
    struct Address {
        std::uint64_t hash = 0;
        bool near_side = false;  // so other cells must be searched too
    };

    [[nodiscard]] Address address_of(Vec3 point) const;
    std::uint32_t add(Vec3 point, Address address);

    float tolerance_;
    std::vector<Vec3> points_;
    HashIndex cells_;
};

}  // namespace murk
