// The inner loop of drawing a model: moves and lights vertices.
#pragma once

#include <span>

#include "asset/mesh.hpp"
#include "asset/model.hpp"
#include "game/animation/actor_light.hpp"

namespace murk {

/// The matrices that take each joint's positions and normals into world space.
struct JointMatrices {
    std::span<const Mat4> positions;
    std::span<const Mat4> normals;
};

/// Skins and lights vertices into `out`, which is as long as `sources`. With no `skinning`, the
/// first joint moves them all. With no `light`, their paint is unchanged.
void move_and_light(std::span<const ModelVertex> sources, std::span<const JointWeights> skinning,
                    const JointMatrices& joints, const ActorLight* light, std::span<Vertex> out);

}  // namespace murk
