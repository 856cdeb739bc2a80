#pragma once

#include "core/archive.hpp"
#include "game/base/rails.hpp"
#include "game/world/world.hpp"

namespace murk {

inline constexpr float cart_gravity = 9.81f;    // m/s²; the player's is stronger, to suit jumping
inline constexpr float cart_friction = 0.3f;    // m/s², so it holds on a grade of 3 in 100
inline constexpr float cart_top_speed = 9;      // m/s
inline constexpr float cart_pumping_speed = 5;  // m/s; only a hill takes it faster

struct Cart {
    Rails rails;
    float distance = 0;  // metres along the rails
    float heading = 1;   // -1 if its front is towards their start
    float speed = 0;     // m/s, positive towards its front
    float seat = 0;      // metres from its origin up to the rider's feet
    Ref<Sound> sound;
    bool ridden = false;  // as of the last tick
};

void add_cart(World& world, Entity entity);
void tick_carts(World& world, const Input& input);
void serialize_cart(Archive archive, World& world, Entity entity);

}  // namespace murk
