// Tells when the player enters and leaves the volumes of entities.
#pragma once

#include "game/world/world.hpp"

namespace murk {

struct Exit {
    bool locked = false;
    bool walk_in = true;  // If this is false, it waits for the use key.
};

/// Makes a trigger do as its `watch` and `sets` say.
void add_trigger(World& world, Entity entity);

void update_volumes(World& world);

/// Disarms an exit that the player arrives in, until they have left it and come back.
void disarm_exits(World& world);

/// Is false for an exit whose `level` is empty, or that has neither `level` nor `spawn`.
bool leads_somewhere(const Properties& exit);
void check_exit(const World& world, const Properties& parameters);
void add_exit(World& world, Entity entity);
void take_exit(World& world, Entity exit);

void serialize_exit(Archive archive, World& world, Entity entity);

}  // namespace murk
