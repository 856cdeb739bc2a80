#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Picks the camera with the best view of `point`, for a player in no zone. `live` is kept while
/// the point is in its picture, or in no other's.
std::uint32_t camera_seeing(const World& world, Vec3 point, std::optional<std::uint32_t> live);

}  // namespace murk
