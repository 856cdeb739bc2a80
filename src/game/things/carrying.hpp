// Lifting, carrying, dropping and throwing.
#pragma once

#include "core/archive.hpp"
#include "game/world/thing_data.hpp"

namespace murk {

/// Lifts a portable entity, or puts it down if it is the one being carried. Ignores any other.
void use_portable(World& world, Entity entity);

/// Puts `entity` in the player's hands, in place of what was there. `no_entity` empties them.
void set_carried(World& world, Entity entity);

/// Returns the input without the keys for weapons, if the player's hands are busy.
Input without_busy_hands(const World& world, Input input);

/// Keeps what is carried in front of the player, and throws it on the attack key.
void tick_carrying(World& world, const Input& input);

void serialize_carrying(Archive archive, World& world, Entity entity);

}  // namespace murk
