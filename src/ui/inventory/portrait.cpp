#include "ui/inventory/icons.hpp"

#include <algorithm>

#include "game/animation/draw_model.hpp"
#include "game/items/item_model.hpp"

namespace murk {

Quat portrait_turn(const Model& model) {
    Quat turn = broadside(model.bounds);
    const Vec3 size = transform_box(glm::mat4_cast(turn), model.bounds).size();
    // A long model has most room on the diagonal.
    const float roll = size.y > 2.2f * size.x ? -45.0f : size.x > 2.2f * size.y ? 45.0f : 0.0f;
    turn = portable::angle_axis(glm::radians(roll), Vec3{0, 0, 1}) * look_rotation(-18) * turn;
    return look_rotation(0, 14) * turn;
}

void add_portrait(MovingMesh& moving, const Model& model, Quat turn) {
    const ActorLight light{
        .ambient = {0.62f, 0.62f, 0.68f},
        .beams = {{{glm::normalize(Vec3{-0.5f, 0.7f, 0.7f}), {0.76f, 0.7f, 0.6f}},
                   {glm::normalize(Vec3{0.9f, 0.1f, 0.2f}), {0.2f, 0.26f, 0.36f}},
                   {}}}};
    const float scale = 2 / std::max(glm::length(model.bounds.size()), 1e-6f);
    thread_local Pose pose;  // kept, since an item being examined is drawn in every frame
    pose_clip(pose, model, nullptr, 0, false);
    const NodeTransform place{turn * model.bounds.centre() * -scale, turn, Vec3{scale}};
    draw_model(moving, model, pose, place.matrix(), light);
}

}  // namespace murk
