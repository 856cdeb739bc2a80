#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Makes a script's hook answer the use key for this entity.
inline Usable& use_by_script(World& world, Entity entity) {
    // A marker has no volume of its own, so the player would have nothing to reach for.
    (void)world.registry.get_or_emplace<Volume>(entity, Aabb{Vec3{-0.5f}, Vec3{0.5f}});
    Usable& usable = world.registry.get_or_emplace<Usable>(entity);
    usable.by_script = true;
    return usable;
}

}  // namespace murk
