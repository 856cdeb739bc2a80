#pragma once

#include "frame/frame.hpp"
#include "game/animation/pose.hpp"
#include "game/picture/carried_weapon.hpp"
#include "game/picture/painters.hpp"

namespace murk {

/// Poses and lights each figure in view, with what it holds and its shadow.
class FigurePainter {
public:
    void paint(const World& world, float fraction, const Sight& sight, Frame& frame);

private:
    void paint_one(const World& world, Entity entity, float fraction, const Frustum& frustum,
                   Frame& frame);

    Pose pose_;
    Pose held_pose_;
    CarriedWeapon weapon_;
};

}  // namespace murk
