#include "bake/geometry/welder.hpp"

#include <algorithm>

namespace murk {
namespace {

using WeldCell = glm::vec<3, std::int64_t>;

std::uint64_t cell_hash(std::uint64_t x, std::uint64_t y, std::uint64_t z) {
    return x * 0x9e3779b97f4a7c15 + y * 0xbf58476d1ce4e5b9 + z * 0x94d049bb133111eb;
}

}  // namespace

std::uint32_t Welder::add(Vec3 point) {
    // Cells are wide, and centred on round numbers, so that most searches look in only one.
    const auto cell_at = [&](double offset) {
        return WeldCell{glm::floor((glm::dvec3{point} + offset) / (tolerance_ * 12.5) + 0.5)};
    };
    const WeldCell low = cell_at(-tolerance_), high = cell_at(tolerance_);
    auto earliest = std::uint32_t(points_.size());
    for (std::int64_t x = low.x; x <= high.x; ++x) {
        for (std::int64_t y = low.y; y <= high.y; ++y) {
            for (std::int64_t z = low.z; z <= high.z; ++z) {
                for (auto [it, end] = cells_.equal_range(cell_hash(x, y, z)); it != end; ++it) {
                    if (length_squared(points_[it->second] - point) <= tolerance_ * tolerance_) {
                        earliest = std::min(earliest, it->second);
                    }
                }
            }
        }
    }
    if (earliest == points_.size()) {
        const WeldCell own = cell_at(0);
        cells_.emplace(cell_hash(own.x, own.y, own.z), earliest);
        points_.push_back(point);
    }
    return earliest;
}

}  // namespace murk
