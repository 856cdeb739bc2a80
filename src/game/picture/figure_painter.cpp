#include "game/picture/figure_painter.hpp"

#include "game/animation/draw_model.hpp"
#include "game/figure/figure.hpp"
#include "game/figure/lit.hpp"
#include "game/walk/walker.hpp"

namespace murk {
namespace {

/// A soft round patch, taken from the ground below. It fades as the feet leave the ground.
void add_shadow(const World& world, Entity entity, Vec3 feet, float radius, const ActorLight& light,
                MovingMesh& moving) {
    static const Material shade{
        .name = "shadow", .blend = Blend::Subtract, .double_sided = true, .decal = true};
    constexpr float start = 0.3f, reach = 3;  // metres above and below the feet
    const auto ground = world.collision.cast_ray({feet + up * start, -up, start + reach},
                                                 {.owner = owner_of(entity), .actors = true});
    if (!ground) return;

    const Vec3 normal = ground->contact.normal;
    const Vec3 across = normalize_or(glm::cross(normal, Vec3{0, 0, 1}), {1, 0, 0});
    const Vec3 centre = ground->contact.point + normal * 0.02f;
    const Rgba8 dark =
        to_rgba8(light.on(up) * 64.0f * std::min(1 - (ground->distance - start) / reach, 1.0f));

    constexpr std::uint32_t sides = 8;
    std::array<Vertex, 2 * sides> vertices;
    std::array<std::uint32_t, 6 * sides + 3 * (sides - 2)> indices{};
    auto* next = indices.begin();
    for (std::uint32_t i = 0; i < sides; ++i) {
        const float angle = 2 * pi * static_cast<float>(i) / sides;
        const Vec3 spoke =
            (across * std::cos(angle) + glm::cross(normal, across) * std::sin(angle)) * radius;
        vertices[i] = {.position = centre + spoke * 0.7f, .colour = dark};
        vertices[sides + i] = {.position = centre + spoke * 1.5f};
        const std::uint32_t j = (i + 1) % sides;
        next = std::ranges::copy(std::array{i, sides + i, sides + j, i, sides + j, j}, next).out;
        if (i >= 2) next = std::ranges::copy(std::array{0U, i - 1, i}, next).out;
    }
    moving.add(shade, vertices, indices);
}

}  // namespace

void FigurePainter::paint(const World& world, float fraction, const Frustum& frustum,
                          MovingMesh& moving) {
    for (const auto [entity, figure, lit, transform] :
         world.registry.view<Figure, Lit, Transform>().each()) {
        const Model& model = *figure.model;
        const Placement place = transform.at(fraction);
        const Mat4 to_world = figure.to_world(place);
        // A clip can take it well outside its bounds at rest.
        const Aabb bounds = transform_box(to_world, model.bounds);
        if (bounds.empty() || !frustum.touches(bounds.grown(Vec3{glm::length(bounds.size())})))
            continue;

        pose_model(pose_, model, figure.animator, fraction);
        draw_model(moving, model, pose_, to_world, lit.now);
        for (const Figure::Held& held : figure.held) {
            pose_clip(held_pose_, *held.model, nullptr, 0, false);
            draw_model(moving, *held.model, held_pose_,
                       bone_placement(model, pose_, held.bone, to_world).matrix(), lit.now);
        }
        if (const auto* walker = world.registry.try_get<Walker>(entity)) {
            add_shadow(world, entity, place.position, walker->settings.radii.x, lit.now, moving);
        }
    }
}

}  // namespace murk
