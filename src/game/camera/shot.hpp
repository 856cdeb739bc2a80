// Lets scripts take the camera from the player, move it and give it back.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// A camera that never rolls. Angles are degrees.
struct CameraShot {
    Vec3 eye;
    float yaw = 0;
    float pitch = 0;
    float fov = 60;

    /// Turns towards `target`, unless that is at the eye.
    void look_at(Vec3 target);
};

/// Returns the view that is on screen now, whoever controls the camera.
CameraShot current_shot(const World& world);

/// Interpolates between two shots, turning the shorter way round.
CameraShot mix(const CameraShot& from, const CameraShot& to, float fraction);

/// Moves the camera so that frames are interpolated from where it was in the last tick.
void glide_to_shot(World& world, const CameraShot& shot);
void cut_to_shot(World& world, const CameraShot& shot);
/// Throws a ContentError for an unknown name.
const Camera& level_camera(const World& world, std::string_view name);
/// Cuts to one of the level's cameras, with its plate. A keyed one is shown as it is at `seconds`.
void cut_to_level_camera(World& world, const Camera& camera, float seconds = 0);

/// Returns the first and last second of a camera's keys, or with null those of the timeline's
/// markers. Throws a ContentError if there are no markers.
Vec2 playing_span(const World& world, const Camera* camera);
/// Shows `camera`, or with null the one that the markers choose, at a second of the timeline. It
/// carries on from the last moment shown, unless it `begins` or the timeline cuts there.
void play_camera(World& world, const Camera* camera, float seconds, bool begins);

void restore_camera(World& world);

/// Maps 0..1 to 0..1, starting and stopping gently.
inline float eased(float fraction) {
    return fraction * fraction * (3 - 2 * fraction);
}

}  // namespace murk
