// Getting into a cart, being carried by it, and getting out.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Returns `no_entity` if the cart is empty.
Entity rider_of(const World& world, Entity cart);

/// Puts the player into the cart, or out of it. If there is no room, a caption says so.
void use_cart(World& world, Entity cart);

/// Tests whether the cart can move by `displacement` without taking its rider through anything.
bool rider_can_pass(const World& world, Entity rider, Vec3 displacement);

/// Moves the rider to where the seat now is, turned by `turn` degrees.
void seat_rider(World& world, Entity rider, float turn);

}  // namespace murk
