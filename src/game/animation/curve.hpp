#pragma once

#include <span>

#include "asset/model.hpp"

namespace murk {

/// Sets what the curve drives, in its node's `transform` or morph `weights`, to its value at
/// `time`. Before the first key and after the last, that key holds.
void apply_curve(const ClipCurve& curve, float time, NodeTransform& transform,
                 std::span<float> weights);

/// `along` of the way from `a` to `b`, turning the short way round.
NodeTransform blend_transforms(const NodeTransform& a, const NodeTransform& b, float along);

}  // namespace murk
