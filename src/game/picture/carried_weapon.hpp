#pragma once

#include "frame/frame.hpp"
#include "game/animation/actor_light.hpp"
#include "game/animation/pose.hpp"

namespace murk {

struct World;

/// Draws the weapon in the hand of the hero's figure.
class CarriedWeapon {
public:
    /// `hero` is the pose of that figure, and `to_world` places it.
    void paint(const World& world, const Pose& hero, const Mat4& to_world, const ActorLight& light,
               float fraction, Frame& frame);

private:
    Pose pose_;
    Animator in_step_;
};

}  // namespace murk
