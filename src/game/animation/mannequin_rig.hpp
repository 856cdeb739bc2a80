// The built-in figure's skeleton and how it moves.
#pragma once

#include "asset/model.hpp"

namespace murk::rig {

/// Each limb's bones follow one another, and the right limb follows the left.
enum Bone : std::uint8_t { Hips, Chest, Head, Arm, Forearm, Thigh = Arm + 4, Shin, Foot };

inline constexpr std::uint32_t arm_bones = 2, leg_bones = 3;
inline constexpr std::uint32_t bone_count = Thigh + 2 * leg_bones;  // the bones that clips turn
inline constexpr float thigh_length = 0.44f, shin_length = 0.42f, ankle_height = 0.08f;

std::vector<ModelNode> skeleton();
std::vector<Clip> clips();

}  // namespace murk::rig
