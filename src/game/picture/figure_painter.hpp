#pragma once

#include "frame/frame.hpp"
#include "game/animation/actor_light.hpp"
#include "game/animation/pose.hpp"
#include "game/picture/painters.hpp"

namespace murk {

/// Poses and lights each figure in view, with what it holds and its shadow.
class FigurePainter {
public:
    void paint(const World& world, float fraction, const Sight& sight, Frame& frame);

private:
    void paint_one(const World& world, Entity entity, float fraction, const Frustum& frustum,
                   Frame& frame);
    /// Draws the weapon in the hand of the hero, whose pose is `pose_`.
    void paint_weapon(const World& world, const Mat4& to_world, const ActorLight& light,
                      float fraction, Frame& frame);

    Pose pose_;
    Pose held_pose_;
    Animator in_step_;  // the hero's playbacks, as clips of their weapon
};

}  // namespace murk
