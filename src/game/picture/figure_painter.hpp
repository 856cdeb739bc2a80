#pragma once

#include "frame/frame.hpp"
#include "game/animation/pose.hpp"
#include "game/picture/carried_weapon.hpp"

namespace murk {

struct World;

/// Poses and lights each figure in view, with what it holds and its shadow.
class FigurePainter {
public:
    void paint(const World& world, float fraction, const Frustum& frustum, Frame& frame);

private:
    Pose pose_;
    Pose held_pose_;
    CarriedWeapon weapon_;
};

}  // namespace murk
