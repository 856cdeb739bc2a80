#include "referee/referee.hpp"

#include <algorithm>

namespace murk::test {
namespace {

int cell(float metres) {
    return static_cast<int>(std::floor(metres));
}

}  // namespace

Referee::Referee(const std::vector<Triangle>& level, Vec3 radii) : radii_(radii) {
    for (const Triangle& triangle : level) {
        if (triangle.cross() == Vec3{0}) continue;  // with no area, it is not solid
        const Aabb reach = triangle.bounds().grown(radii + 0.02f);
        for (int x = cell(reach.min.x); x <= cell(reach.max.x); ++x) {
            for (int z = cell(reach.min.z); z <= cell(reach.max.z); ++z)
                cells_[{x, z}].push_back({reach, &triangle});
        }
    }
}

bool Referee::overlaps(Vec3 centre, float margin) const {
    const Exact radii = radii_ + margin;
    return std::ranges::any_of(near(centre), [&](const Entry& entry) {
        return entry.reach.contains(centre) && scaled_distance(centre, radii, *entry.triangle) < 1;
    });
}

bool Referee::crosses(Vec3 from, Vec3 to) const {
    const Aabb path{glm::min(from, to), glm::max(from, to)};
    return std::ranges::any_of(near(from), [&](const Entry& entry) {
        if (!entry.reach.overlaps(path)) return false;
        const auto crossing = plane_crossing(from, to, *entry.triangle);
        return crossing && crossing->margin > -1e-9;
    });
}

bool Referee::has_room(Vec3 centre, Vec3 way, float margin) const {
    for (int step = 1; step <= 30; ++step) {
        if (overlaps(centre + way * (step / 30.0f), margin)) return false;
    }
    return true;
}

std::span<const Referee::Entry> Referee::near(Vec3 point) const {
    const auto found = cells_.find({cell(point.x), cell(point.z)});
    return found == cells_.end() ? std::span<const Entry>{} : found->second;
}

}  // namespace murk::test
