#pragma once

#include <span>

#include "asset/model.hpp"

namespace murk {

/// Samples the curve at `time` into its node's `transform` or morph `weights`. Outside the range of
/// the keys, the nearest key holds.
void apply_curve(const ClipCurve& curve, float time, NodeTransform& transform,
                 std::span<float> weights);

/// Interpolates from `a` to `b`, turning the short way round.
NodeTransform blend_transforms(const NodeTransform& a, const NodeTransform& b, float along);

}  // namespace murk
