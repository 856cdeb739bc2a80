#include "ui/widgets/speaker_face.hpp"

#include "game/kinds.hpp"
#include "game/world/world.hpp"

namespace murk {

Rect speaker_face(const World& world) {
    constexpr float head_radius = 0.2f;  // metres
    float nearest = 6;
    Rect face;
    const Vec3 feet = world.placement_of(world.player).position;
    for (const auto [entity, figure, transform] :
         world.registry.view<Awake, Figure, Transform>().each()) {
        const float distance = glm::distance(transform.now.position, feet);
        if (distance >= nearest || world.identity_of(entity).built_in != &npc_kind) continue;
        const float top = transform_box(figure.to_world(transform.now), figure.model->bounds).max.y;
        const Vec3 head = world.eye.now.to_local(
            {transform.now.position.x, top - head_radius, transform.now.position.z});
        const auto pixel_of = [&](float right, float above) {
            const Vec4 clip = world.projection * Vec4{head + Vec3{right, above, 0}, 1};
            const Vec2 seen =
                glm::clamp(Vec2{clip.x, -clip.y} / std::max(clip.w, 1e-3f), -1.0f, 1.0f);
            return IVec2{(seen + 1.0f) / 2.0f * Vec2{interface_size}};
        };
        const IVec2 corner = pixel_of(-head_radius, head_radius);
        const IVec2 size = pixel_of(head_radius, -head_radius) - corner;
        if (head.z >= 0 || size.x <= 0) continue;
        nearest = distance;
        face = {corner.x, corner.y, size.x, size.y};
    }
    return face;
}

}  // namespace murk
