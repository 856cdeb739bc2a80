#include "game/movement/prop_colliders.hpp"

#include "asset/schema/prop_keys.hpp"

namespace murk {
namespace {

std::vector<Triangle> box_triangles(const Aabb& box) {
    constexpr std::array<std::array<int, 4>, 6> faces{
        {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};
    std::vector<Triangle> triangles;
    for (const auto& [a, b, c, d] : faces) {
        triangles.push_back({box.corner(a), box.corner(b), box.corner(c)});
        triangles.push_back({box.corner(a), box.corner(c), box.corner(d)});
    }
    return triangles;
}

}  // namespace

void add_prop_collider(World& world, Entity entity) {
    const Properties& parameters = world.identity_of(entity).parameters;
    if (get_bool(parameters, "solid",
                 get_number(parameters, "radius", 0) > 0 || is_obstacle(parameters)))
        make_prop_collider(world, entity, Vec3{1});
}

void make_prop_collider(World& world, Entity entity, Vec3 scale) {
    const auto [identity, volume, transform] =
        world.registry.get<Identity, Volume, Transform>(entity);
    const Properties& parameters = identity.parameters;
    // Nobody can stand on a cylinder.
    const float radius =
        get_bool(parameters, "climb", false) ? 0 : get_number(parameters, "radius", 0);
    if (volume.box.empty()) return;
    PropCollider& collider = world.registry.emplace<PropCollider>(entity);
    if (radius > 0) {
        collider.radius = radius * std::max(scale.x, scale.z);
        collider.height = get_number(parameters, "height", volume.box.max.y / scale.y) * scale.y;
    } else {
        collider.box =
            world.collision.add_body(std::make_shared<CollisionMesh>(box_triangles(volume.box)),
                                     owner_of(entity), transform.now);
    }
}

void place_prop_colliders(World& world) {
    for (const auto [entity, collider, transform] :
         world.registry.view<Awake, PropCollider, Transform>().each()) {
        if (collider.box != BodyId::None) {
            world.collision.place_body(collider.box, transform.now);
        } else {
            world.collision.set_actor(owner_of(entity),
                                      {transform.now.position, collider.radius, collider.height});
        }
    }
}

void serialize_prop_collider(Archive archive, World& world, Entity entity) {
    if (auto* collider = world.registry.try_get<PropCollider>(entity))
        archive("last_moved", collider->last_moved);
}

}  // namespace murk
