#pragma once

#include "core/archive.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Anything may set `open` and `locked`: the next tick acts on them.
struct Door {
    bool open = false;    // the state that it is moving towards
    bool locked = false;  // This stops only the use key.
    float progress = 0;   // 0 is shut and 1 wide open

    Placement shut;
    float swing = 0;  // degrees about its own upright, when wide open
    Vec3 shift;       // metres, in the world
    float seconds = 0;
    float close_after = 0;  // seconds; 0 stays open
    Ref<Sound> sound;

    bool was_open = false;  // `open` a tick ago
    int ticks_open = 0;     // since it was fully open
};

void add_door(World& world, Entity entity);
/// Moves the place where the door is shut. With `pushes`, it shoves walkers out of its way.
void rehang_door(World& world, Entity entity, const Placement& shut, bool pushes);
bool is_door_busy(const World& world, Entity entity);
void use_door(World& world, Entity entity);
void tick_doors(World& world);
void serialize_door(Archive archive, World& world, Entity entity);

}  // namespace murk
