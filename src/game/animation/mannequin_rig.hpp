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

/// Returns the rotation that swings a hanging limb forwards.
Quat forwards_by(float degrees);

Clip empty_clip(const char* name, float seconds);
/// Adds a keyframe. `bones` has a rotation for each bone, and `hips` is the height of the hips.
void add_key(Clip& clip, float seconds, std::span<const Quat> bones, float hips);

/// Returns the built-in figure's clips for fighting and dying.
std::vector<Clip> fighting_clips();

}  // namespace murk::rig
