// Entities made while the game runs.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// The built-in kinds and the game's scripts.
std::vector<std::string> known_kinds(const Content& content);

/// As if the maker had placed an empty there. `name` among the parameters names it. Throws a
/// ContentError, and makes nothing, for whatever the baker would have refused.
Entity spawn_entity(World& world, const std::string& kind, Vec3 position, Properties parameters);

/// Throws a ContentError unless the level exists and has that spawn. "" is its usual one.
void check_destination(const Content& content, std::string_view level, std::string_view spawn);

}  // namespace murk
