// The light in a room that comes from no lamp directly, as Cycles found it.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "core/math.hpp"

namespace murk {

/// The linear light at a point as a quadratic in the normal, which is what nine spherical harmonics
/// hold. First comes the light on the sides that face +X, -X, +Y, -Y, +Z and -Z, and then the
/// factors of xy, yz and zx.
using Irradiance = std::array<Vec3, 9>;
inline constexpr std::size_t irradiance_sides = 6;

/// It may be a little below 0 where light is very uneven.
Vec3 light_facing(const Irradiance& light, Vec3 normal);

/// A grid of probes. The light is the sum of the terms whose conditions hold.
struct BouncedLight {
    Vec3 origin;  // of the first probe
    Vec3 spacing{1};
    glm::ivec3 counts{0};
    /// One a term, into Level::conditions. The first always holds. With none there is no grid.
    std::vector<std::uint32_t> conditions;
    /// By term, then by z, y and x. A later term is negative where its scenery shuts light out.
    std::vector<Irradiance> probes;

    [[nodiscard]] bool empty() const { return conditions.empty(); }
};

/// The probes that light one point.
class ProbeMix {
public:
    /// `is_clear` tests the way from the point along a unit direction, for so many metres.
    ProbeMix(const BouncedLight& grid, Vec3 point,
             const std::function<bool(Vec3, float)>& is_clear);

    /// Adds the light of one term, times `level`, to `sum`.
    void add_term(std::size_t term, float level, Irradiance& sum) const;

private:
    const BouncedLight& grid_;
    std::size_t probe_count_, count_ = 0;
    std::array<std::size_t, 64> probes_{};
    std::array<float, 64> weights_{};
    float total_weight_ = 0;
};

/// Throws BadData.
void validate(const BouncedLight& grid, std::size_t condition_count);

}  // namespace murk
