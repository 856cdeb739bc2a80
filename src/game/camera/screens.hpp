// Which camera each screen shows.
#pragma once

#include "core/archive.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Returns null for a screen that is off, and for any other material.
const Camera* camera_shown_on(const World& world, const Material& material);

/// Lists the screens and mirrors among the materials of the level and of its entities' models.
std::vector<const Material*> live_materials(const World& world);

void serialize_screens(Archive archive, World& world);

}  // namespace murk
