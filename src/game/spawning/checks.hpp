// Checks values from scripts, as the baker checks those from files. Each throws a ContentError.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// `name` is the key as it was typed. A clip must be one of `model`, unless that is null.
void check_value(const World& world, const KeySpec& key, const std::string& name,
                 const Value& value, const Model* model);

void check_parameters(const World& world, const EntityKind& kind, const Properties& parameters);

/// Requires the level to exist and to have that spawn. "" is its usual spawn.
void check_destination(const Content& content, std::string_view level, std::string_view spawn);

}  // namespace murk
