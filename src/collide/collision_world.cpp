#include "collide/collision_world.hpp"

#include <algorithm>
#include <tuple>

namespace murk {
namespace {

// Metres added to a turned box, for what rounding loses in turning it.
constexpr Vec3 turning_margin{0.004f};

Aabb bounds_of(const Ray& ray) {
    Aabb box{ray.origin, ray.origin};
    box.add(ray.origin + ray.direction * std::min(ray.length, 1e30f));
    return box.grown(turning_margin);
}

/// Equal distances are settled by what was hit, never by which was tried first.
void keep_nearer(std::optional<Hit>& best, const Hit& hit) {
    const auto rank = [](const Hit& of) {
        const auto& [point, normal, owner, triangle] = of.contact;
        return std::tuple{of.distance, owner,    triangle,     normal.x,
                          normal.y,    normal.z, of.front_face};
    };
    if (!best || rank(hit) < rank(*best)) best = hit;
}

std::optional<Hit> cast_at_actor(const Ray& ray, std::uint32_t owner, const ActorShape& shape) {
    const Vec3 start = ray.origin - shape.feet;
    const auto hit_at = [&](float distance, Vec3 normal) -> std::optional<Hit> {
        if (distance < 0 || distance > ray.length) return {};
        return Hit{distance, {ray.origin + ray.direction * distance, normal, owner}};
    };
    const float radius_squared = shape.radius * shape.radius;
    if (ray.direction.y != 0) {
        const bool from_above = ray.direction.y < 0;
        const float to_cap = ((from_above ? shape.height : 0) - start.y) / ray.direction.y;
        if (length_squared(horizontal(start + ray.direction * to_cap)) <= radius_squared) {
            return hit_at(to_cap, from_above ? up : -up);
        }
    }
    const Vec3 across = horizontal(ray.direction);
    const float rate_squared = length_squared(across);
    if (rate_squared < 1e-12f) return {};
    const float to_nearest = -glm::dot(start, across) / rate_squared;
    const float room = radius_squared - length_squared(horizontal(start) + across * to_nearest);
    if (room < 0) return {};
    const float to_side = to_nearest - std::sqrt(room / rate_squared);
    const Vec3 side = start + ray.direction * to_side;
    if (side.y < 0 || side.y > shape.height) return {};
    return hit_at(to_side, normalize_or(horizontal(side), -ray.direction));
}

}  // namespace

Ray CollisionWorld::Body::to_local(const Ray& ray) const {
    if (!placement) return ray;
    return {placement->to_local(ray.origin), glm::conjugate(placement->rotation) * ray.direction,
            ray.length};
}

Aabb CollisionWorld::Body::to_local(const Aabb& box) const {
    if (!placement) return box;
    const Aabb shared{glm::max(box.min, bounds.min) - placement->position,
                      glm::min(box.max, bounds.max) - placement->position};
    return transform_box(glm::mat4_cast(glm::conjugate(placement->rotation)), shared)
        .grown(turning_margin);
}

Triangle CollisionWorld::Body::to_world(const Triangle& triangle) const {
    if (!placement) return triangle;
    return {placement->to_world(triangle.a), placement->to_world(triangle.b),
            placement->to_world(triangle.c)};
}

BodyId CollisionWorld::add_body(Ref<CollisionMesh> mesh, std::uint32_t owner,
                                const std::optional<Placement>& placement) {
    const BodyId id{++bodies_added_};
    const Aabb bounds = mesh->bounds();
    bodies_.push_back({bounds, id, owner, std::move(mesh), {}});
    if (placement) place_body(id, *placement);
    return id;
}

void CollisionWorld::place_body(BodyId id, const Placement& placement) {
    const auto body = std::ranges::lower_bound(bodies_, id, {}, &Body::id);
    if (body == bodies_.end() || body->id != id) return;
    const Placement rigid{placement.position, glm::normalize(placement.rotation)};
    body->placement = rigid;
    body->bounds = transform_box(rigid.matrix(), body->mesh->bounds()).grown(turning_margin);
}

void CollisionWorld::remove_body(BodyId id) {
    std::erase_if(bodies_, [id](const Body& body) { return body.id == id; });
}

void CollisionWorld::set_actor(std::uint32_t owner, const ActorShape& shape) {
    actors_.set(owner, shape);
}

void CollisionWorld::remove_actor(std::uint32_t owner) {
    actors_.remove(owner);
}

CollisionWorld CollisionWorld::extract(std::uint32_t owner) {
    CollisionWorld extracted;
    std::erase_if(bodies_, [&](const Body& body) {
        if (body.owner == owner) extracted.bodies_.push_back(body);
        return body.owner == owner;
    });
    if (const auto shape = actors_.remove(owner)) extracted.actors_.set(owner, *shape);
    return extracted;
}

void CollisionWorld::absorb(CollisionWorld extracted) {
    for (Body& body : extracted.bodies_) {
        const auto place = std::ranges::lower_bound(bodies_, body.id, {}, &Body::id);
        bodies_.insert(place, std::move(body));
    }
    actors_.merge(extracted.actors_);
}

std::optional<Hit> CollisionWorld::cast_at_actors(const Ray& ray, const Ignore& ignore) const {
    std::optional<Hit> best;
    if (ignore.actors) return best;
    const auto search = [&](const Ray& part) {
        visit_actors(bounds_of(part), ignore, [&](std::uint32_t owner, const ActorShape& shape) {
            if (const auto hit = cast_at_actor(ray, owner, shape)) keep_nearer(best, *hit);
        });
    };
    // The box round a whole ray could hold most of a crowd, so it is searched a stretch at a time.
    constexpr float stretch = 2;  // metres
    constexpr float longest = 1000;
    const float stretches = std::ceil(ray.length / stretch);
    if (!(ray.length < longest && 8 * stretches < static_cast<float>(actors_.size()))) {
        search(ray);
        return best;
    }
    for (int i = 0; i <= static_cast<int>(stretches); ++i) {
        const float start = stretch * static_cast<float>(i);
        if (best && best->distance < start) break;
        search({ray.origin + ray.direction * start, ray.direction, stretch});
    }
    return best;
}

std::optional<Hit> CollisionWorld::cast_ray(const Ray& ray, const Ignore& ignore) const {
    const Aabb box = bounds_of(ray);
    std::optional<Hit> best = cast_at_actors(ray, ignore);
    for (const Body& body : bodies_) {
        if (!body.bounds.overlaps(box) || ignore.has(body.owner)) continue;
        const std::optional<MeshHit> hit = body.mesh->cast_ray(body.to_local(ray));
        if (!hit) continue;
        const Vec3 point = ray.origin + ray.direction * hit->distance;
        const Vec3 normal = body.placement ? body.placement->rotation * hit->normal : hit->normal;
        keep_nearer(best,
                    {hit->distance, {point, normal, body.owner, hit->triangle}, hit->front_face});
    }
    return best;
}

bool CollisionWorld::blocks(const Ray& ray, const Ignore& ignore) const {
    const Aabb box = bounds_of(ray);
    return cast_at_actors(ray, ignore) || std::ranges::any_of(bodies_, [&](const Body& body) {
               return body.bounds.overlaps(box) && !ignore.has(body.owner) &&
                      body.mesh->blocks(body.to_local(ray));
           });
}

}  // namespace murk
