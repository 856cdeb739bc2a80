#include "probe/finding.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/groups.hpp"

namespace murk::probing {

std::string describe_position(Vec3 position) {
    // Adding zero turns -0 into 0.
    const Vec3 at = glm::round(position * 10.0f) / 10.0f + 0.0f;
    return format_text("{:.1f},{:.1f},{:.1f} (Blender {:.1f}, {:.1f}, {:.1f})", at.x, at.y, at.z,
                       at.x, 0.0f - at.z, at.y);
}

std::vector<std::uint32_t> group_points(
    const std::vector<Vec3>& points, float gap,
    const std::vector<std::pair<std::uint32_t, std::uint32_t>>& joined) {
    Groups groups{points.size()};
    for (const auto& [one, other] : joined) groups.join(one, other);

    std::map<std::pair<int, int>, std::vector<std::uint32_t>> squares;
    for (std::uint32_t i = 0; i < points.size(); ++i) {
        const glm::ivec3 square = glm::floor(points[i] / gap);
        for (int around = 0; around < 9; ++around) {
            const auto near = squares.find({square.x + around % 3 - 1, square.z + around / 3 - 1});
            if (near == squares.end()) continue;
            for (const std::uint32_t other : near->second) {
                if (glm::distance(points[i], points[other]) <= gap) groups.join(i, other);
            }
        }
        squares[{square.x, square.z}].push_back(i);
    }
    std::vector<std::uint32_t> numbers(points.size());
    for (std::uint32_t i = 0; i < points.size(); ++i) numbers[i] = groups.leader(i);
    return numbers;
}

Vec3 central_point(const std::vector<Vec3>& points) {
    Vec3 mean;
    for (const Vec3& point : points) mean += point / static_cast<float>(points.size());
    return *std::ranges::min_element(points, {},
                                     [&](Vec3 point) { return glm::distance(point, mean); });
}

}  // namespace murk::probing
