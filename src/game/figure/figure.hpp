// An entity's animated model.
#pragma once

#include "game/animation/animator.hpp"
#include "game/world/world.hpp"

namespace murk {

Figure& add_figure(World& world, Entity entity, Ref<Model> model, Vec3 scale = Vec3{1});

/// Returns the `lift` of a model at scale 1. Quake II's figures have their origin at the hips.
float lift_for(const Model& model);

/// Plays `idle`, or else holds the start of `walk`, since the rest pose may be a T-pose.
void stand(Figure& figure, std::optional<std::uint32_t> idle, std::optional<std::uint32_t> walk,
           float fade = PlayOptions{}.fade);

/// Advances every clip by a tick, and queues the clip events passed.
void animate_figures(World& world);

}  // namespace murk
