// What scripts change about a level as a whole: its settings, and a shake of the view.
#pragma once

#include "core/archive.hpp"
#include "game/world/world.hpp"

namespace murk {

/// The settings that a script may change. Each is read afresh in every tick, and none is among the
/// player's options.
const std::vector<std::string>& scriptable_settings();

/// Assigns `world.scripted_settings` to `world.settings`. Any that is no longer valid is dropped.
void apply_scripted_settings(World& world);

inline bool is_shaking(const World& world) {
    return world.ticks - world.shake.start < world.shake.ticks;
}

void serialize_scripted_look(Archive archive, World& world);

}  // namespace murk
