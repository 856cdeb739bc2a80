#pragma once

#include "core/archive.hpp"
#include "game/world/world.hpp"

namespace murk {

struct Lift {
    bool running = true;  // When this is false, it finishes its trip and stays there.

    Vec3 home;
    Vec3 travel;  // from home to its other end
    float top_speed = 0;
    float wait = 0;  // seconds at each end
    Ref<Sound> sound;

    bool outward = true;
    float along = 0;    // metres from home
    float speed = 0;    // m/s, never negative
    float waiting = 0;  // seconds until it sets off
};

void add_lift(World& world, Entity entity);
void tick_lifts(World& world);
void serialize_lift(Archive archive, World& world, Entity entity);

}  // namespace murk
