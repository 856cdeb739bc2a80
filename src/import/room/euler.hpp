#pragma once

#include <string_view>

#include "core/math.hpp"

namespace murk {

/// Turns by each of `degrees` about its axis, taking the axes in `order`, such as "xyz".
glm::dmat4 euler_turn(glm::dvec3 degrees, std::string_view order = "xyz");
/// The angles for which `euler_turn` in the order "xyz" gives this rotation.
glm::dvec3 euler_angles(const glm::dmat3& rotation);

}  // namespace murk
