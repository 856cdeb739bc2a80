#include "import/room/euler.hpp"

#include <cmath>

#include "core/portable_math.hpp"

namespace murk {

glm::dmat4 euler_turn(glm::dvec3 degrees, std::string_view order) {
    glm::dmat4 turn{1};
    for (const char letter : order) {
        const int axis = letter - 'x', next = (axis + 1) % 3, last = (axis + 2) % 3;
        glm::dmat4 step{1};
        step[next][next] = step[last][last] = portable::cos(glm::radians(degrees[axis]));
        step[next][last] = portable::sin(glm::radians(degrees[axis]));
        step[last][next] = -step[next][last];
        turn = step * turn;
    }
    return turn;
}

glm::dvec3 euler_angles(const glm::dmat3& rotation) {
    const glm::dvec3& right = rotation[0];
    const double level = portable::hypot(right.x, right.y);
    // Facing along X, pitch and roll are one turn, and pitch takes all of it.
    const double roll = level < 1e-9 ? 0 : portable::atan2(right.y, right.x);
    glm::dvec3 angles = glm::degrees(glm::dvec3{0, portable::atan2(-right.z, level), roll});
    const glm::dmat3 rest = glm::transpose(glm::dmat3{euler_turn(angles)}) * rotation;
    angles.x = glm::degrees(portable::atan2(rest[1].z, rest[1].y));
    // Of the two answers, people expect the one that does not roll the camera over.
    if (std::abs(angles.z) <= 90) return angles;
    return {std::remainder(angles.x + 180, 360), std::remainder(180 - angles.y, 360),
            std::remainder(angles.z + 180, 360)};
}

}  // namespace murk
