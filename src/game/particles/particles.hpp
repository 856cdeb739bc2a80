// Emitters and puffs of particles. They affect only the picture.
#pragma once

#include "frame/frame.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Adds an emitter from the entity's `effect`, `rate`, `size` and Volume.
void add_emitter(World& world, Entity entity);

/// Emits one puff, as when something falls in water. An unknown effect throws a ContentError.
void burst_particles(World& world, std::string_view effect, Vec3 position, float size = 1);

void tick_particles(World& world);
void paint_particles(const World& world, float fraction, const Frustum& frustum, Frame& frame);

}  // namespace murk
