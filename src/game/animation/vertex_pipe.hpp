// The inner loop of drawing a model: moves and lights vertices.
#pragma once

#include <span>

#include "asset/mesh.hpp"
#include "asset/model.hpp"
#include "game/animation/actor_light.hpp"

namespace murk {

/// One of each for every joint, into the world.
struct JointMatrices {
    std::span<const Mat4> positions;
    std::span<const Mat4> normals;
};

/// Without `skinning`, the first joint moves everything. Without `light`, the paint is shown as it
/// is. `out` is as long as `sources`.
void move_and_light(std::span<const ModelVertex> sources, std::span<const JointWeights> skinning,
                    const JointMatrices& joints, const ActorLight* light, std::span<Vertex> out);

}  // namespace murk
