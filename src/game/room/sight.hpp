#pragma once

#include "game/world/world.hpp"

namespace murk {

/// For a player in no zone: the room's camera with the best view of `point`. `live` is kept for as
/// long as the point is in its picture, or in no other's.
std::uint32_t camera_seeing(const World& world, Vec3 point, std::optional<std::uint32_t> live);

}  // namespace murk
