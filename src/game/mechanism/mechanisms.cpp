#include "game/mechanism/mechanisms.hpp"

#include "game/mechanism/body.hpp"
#include "game/mechanism/cart.hpp"
#include "game/mechanism/door.hpp"
#include "game/mechanism/lift.hpp"
#include "game/mechanism/riding.hpp"

namespace murk {

void add_mechanism(World& world, Entity entity) {
    const Identity& identity = world.registry.get<Identity>(entity);
    Aabb& box = world.registry.emplace<SolidBounds>(entity).box;
    for (const Triangle& triangle : identity.placed->solid.triangles) box.add(triangle.bounds());
    // A mechanism that is modelled in its children is used by reaching for them.
    Aabb drawn = box;
    for (const Batch& batch : identity.placed->mesh.batches) drawn.add(batch.bounds);
    if (!drawn.empty()) world.registry.get<Volume>(entity).box = drawn;

    if (identity.kind == "door") add_door(world, entity);
    if (identity.kind == "lift") add_lift(world, entity);
    if (identity.kind == "cart") add_cart(world, entity);
}

void use_mechanism(World& world, Entity entity) {
    if (world.registry.all_of<Door>(entity)) use_door(world, entity);
    if (world.registry.all_of<Cart>(entity)) use_cart(world, entity);
}

void tick_mechanisms(World& world, const Input& input) {
    tick_doors(world);
    tick_lifts(world);
    tick_carts(world, input);
}

}  // namespace murk
