#include "import/room/euler.hpp"

#include <glm/ext/matrix_transform.hpp>

#include <cmath>

namespace murk {

glm::dmat4 euler_turn(glm::dvec3 degrees, std::string_view order) {
    const glm::dmat4 identity{1};
    glm::dmat4 turn = identity;
    for (const char letter : order) {
        const int axis = letter - 'x';
        turn =
            glm::rotate(identity, glm::radians(degrees[axis]), glm::dvec3{identity[axis]}) * turn;
    }
    return turn;
}

glm::dvec3 euler_angles(const glm::dmat3& rotation) {
    const glm::dvec3& right = rotation[0];
    const double level = std::hypot(right.x, right.y);
    // Facing along X, pitch and roll are one turn, and pitch takes all of it.
    const double roll = level < 1e-9 ? 0 : std::atan2(right.y, right.x);
    glm::dvec3 angles = glm::degrees(glm::dvec3{0, std::atan2(-right.z, level), roll});
    const glm::dmat3 rest = glm::transpose(glm::dmat3{euler_turn(angles)}) * rotation;
    angles.x = glm::degrees(std::atan2(rest[1].z, rest[1].y));
    // Of the two answers, people expect the one that does not roll the camera over.
    if (std::abs(angles.z) <= 90) return angles;
    return {std::remainder(angles.x + 180, 360), std::remainder(180 - angles.y, 360),
            std::remainder(angles.z + 180, 360)};
}

}  // namespace murk
