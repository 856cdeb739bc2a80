// Taking the camera from the player, moving it and giving it back.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// A camera that never rolls. Angles are degrees.
struct Shot {
    Vec3 eye;
    float yaw = 0;
    float pitch = 0;
    float fov = 60;

    /// Keeps its direction if the target is at the eye.
    void look_at(Vec3 target);
};

/// What is on screen now, whoever has the camera.
Shot current_shot(const World& world);

/// Turns the shorter way round.
Shot mix(const Shot& from, const Shot& to, float fraction);

/// Frames between the last tick and this one glide to it.
void glide_to_shot(World& world, const Shot& shot);
void cut_to_shot(World& world, const Shot& shot);
/// One of the level's own, with its plate. Throws a ContentError if it has none of that name.
void cut_to_level_camera(World& world, std::string_view name);
void give_camera_back(World& world);

/// Takes 0..1 to 0..1, starting and stopping gently.
inline float eased(float fraction) {
    return fraction * fraction * (3 - 2 * fraction);
}

}  // namespace murk
