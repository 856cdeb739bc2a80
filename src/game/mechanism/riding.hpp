// Getting into a cart, being carried by it, and getting out.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// `no_entity` if it is empty.
Entity rider_of(const World& world, Entity cart);

/// The player gets in, or out. Where there is no room to, a caption says so.
void use_cart(World& world, Entity cart);

/// Whether the rider's cart can move so far without taking them through anything.
bool rider_can_pass(const World& world, Entity rider, Vec3 displacement);

/// Moves the rider to where the seat now is, turned by `turn` degrees.
void seat_rider(World& world, Entity rider, float turn);

}  // namespace murk
