// Flames, embers, mist and splashes. They are only ever seen: nothing in the game depends on them.
#pragma once

#include "frame/frame.hpp"
#include "game/world/world.hpp"

namespace murk {

/// From the entity's `effect`, `rate` and `size`, and its Volume.
void add_emitter(World& world, Entity entity);

/// One puff, as when something falls in water. Throws a ContentError for an unknown effect.
void burst_particles(World& world, std::string_view effect, Vec3 position, float size = 1);

void tick_particles(World& world);
void paint_particles(const World& world, float fraction, const Frustum& frustum, Frame& frame);

}  // namespace murk
