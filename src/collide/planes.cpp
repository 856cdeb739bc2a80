#include "collide/planes.hpp"

namespace murk {

DVec3 Planes::slide(DVec3 wanted) const {
    const std::span<const DVec3> planes = normals();
    const auto is_free = [planes](DVec3 motion) {
        return std::ranges::none_of(planes, [motion](DVec3 normal) {
            const double rate = glm::dot(motion, normal);
            return rate < 0 && rate * rate > 1e-12 * glm::dot(motion, motion);
        });
    };
    if (is_free(wanted)) return wanted;

    // Each candidate is a projection of `wanted`, so the longest is also the nearest.
    DVec3 best{0};
    double longest = 1e-12 * glm::dot(wanted, wanted);
    const auto consider = [&](DVec3 motion) {
        if (glm::dot(motion, motion) <= longest || !is_free(motion)) return;
        best = motion;
        longest = glm::dot(motion, motion);
    };
    for (std::size_t i = 0; i < planes.size(); ++i) {
        consider(wanted - planes[i] * glm::dot(wanted, planes[i]));
        for (std::size_t j = 0; j < i; ++j) {
            const DVec3 crease = glm::cross(planes[i], planes[j]);
            const double squared = glm::dot(crease, crease);
            if (squared > 1e-14) consider(crease * (glm::dot(wanted, crease) / squared));
        }
    }
    return best;
}

}  // namespace murk
