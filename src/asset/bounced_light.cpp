#include "asset/bounced_light.hpp"

#include "core/serial.hpp"

namespace murk {

Vec3 light_facing(const Irradiance& light, Vec3 normal) {
    Vec3 sum{0};
    for (int axis = 0; axis < 3; ++axis) {
        const float n = normal[axis];
        sum += n * (light[2 * axis] * ((n + 1) / 2) + light[2 * axis + 1] * ((n - 1) / 2) +
                    light[irradiance_sides + axis] * normal[(axis + 1) % 3]);
    }
    return sum;
}

ProbeMix::ProbeMix(const BouncedLight& grid, Vec3 point,
                   const std::function<bool(Vec3, float)>& is_clear)
    : grid_(grid), probe_count_(grid.probes.size() / grid.conditions.size()) {
    if (!is_finite(point)) return;
    const glm::ivec3 last = grid.counts - 1;
    const Vec3 place = glm::clamp((point - grid.origin) / grid.spacing, Vec3{0}, Vec3{last});
    const auto consider = [&](glm::ivec3 cell, float reach) {
        if (cell != glm::clamp(cell, glm::ivec3{0}, last)) return;
        const std::size_t probe = (cell.z * grid.counts.y + cell.y) * grid.counts.x + cell.x;
        // A probe that no light ever reaches is inside something, which need not be solid.
        bool is_lit = false;
        for (std::size_t i = probe; i < grid.probes.size(); i += probe_count_)
            is_lit |= grid.probes[i] != Irradiance{};
        // The ray goes a little past the probe, since one in a wall's plane sees both sides.
        constexpr float overshoot = 0.03f;  // metres
        const Vec3 offset = grid.origin + Vec3{cell} * grid.spacing - point;
        if (!is_lit || !is_clear(normalize_or(offset, up), glm::length(offset) + overshoot)) return;
        const Vec3 shares = glm::max(reach - glm::abs(Vec3{cell} - place), 1e-3f);
        probes_[count_] = probe;
        total_weight_ += weights_[count_++] = shares.x * shares.y * shares.z;
    };
    // If walls hide all eight corners of the point's cell, the cells around it are tried.
    for (int reach = 1; reach <= 2 && count_ == 0; ++reach) {
        const int side = 2 * reach;
        for (int i = 0; i < side * side * side; ++i) {
            const glm::ivec3 step{i % side, i / side % side, i / side / side};
            consider(glm::ivec3{place} + step + 1 - reach, static_cast<float>(reach));
        }
    }
}

void ProbeMix::add_term(std::size_t term, float level, Irradiance& sum) const {
    for (std::size_t i = 0; i < count_; ++i) {
        const Irradiance& light = grid_.probes[term * probe_count_ + probes_[i]];
        for (std::size_t side = 0; side < sum.size(); ++side)
            sum[side] += light[side] * (level * weights_[i] / total_weight_);
    }
}

void validate(const BouncedLight& grid, std::size_t condition_count) {
    if (grid.empty()) return;
    constexpr int longest_side = 1000;
    constexpr float largest = 1e12f;
    std::uint64_t count = grid.conditions.size();
    bool is_sound = true;
    for (int axis = 0; axis < 3; ++axis) {
        is_sound &= grid.counts[axis] > 0 && grid.counts[axis] <= longest_side &&
                    grid.spacing[axis] > 1e-3f && grid.spacing[axis] < largest &&
                    std::abs(grid.origin[axis]) < largest;
        count *= static_cast<std::uint64_t>(grid.counts[axis]);
        for (const Irradiance& light : grid.probes) {
            for (const Vec3& side : light) is_sound &= std::abs(side[axis]) < largest;
        }
    }
    for (const std::uint32_t condition : grid.conditions) is_sound &= condition < condition_count;
    require(is_sound && count == grid.probes.size(), "its bounced light is damaged");
}

}  // namespace murk
