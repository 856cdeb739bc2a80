// Plays a move of the survey again in the real game, and records it.
#pragma once

#include "probe/finding.hpp"
#include "probe/survey.hpp"

namespace murk::probing {

/// Each is empty if the real game does not go that way. This one ends far below the level.
std::optional<Evidence> show_fall(const Site& site, const PlannedMove& planned);
/// This one ends with tries at getting out, after which the feet must satisfy `is_trapped`.
std::optional<Evidence> show_trap(const Site& site, const PlannedMove& planned,
                                  const std::function<bool(Vec3)>& is_trapped);

}  // namespace murk::probing
