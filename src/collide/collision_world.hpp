#pragma once

#include "collide/actor_grid.hpp"
#include "collide/collision_mesh.hpp"

namespace murk {

inline constexpr std::uint32_t no_owner = ~0u;
inline constexpr std::uint32_t no_triangle = ~0u;

/// A place on a body or an actor.
struct Contact {
    Vec3 point;
    Vec3 normal = up;  // of unit length, towards whatever touched it
    std::uint32_t owner = no_owner;
    std::uint32_t triangle = no_triangle;  // its index in the body's mesh; none on an actor

    bool operator==(const Contact&) const = default;
};

struct Hit {
    float distance = 0;  // metres travelled
    Contact contact;
    bool front_face = true;
};

/// What a query passes through.
struct Ignore {
    std::uint32_t owner = no_owner;
    std::uint32_t other_owner = no_owner;
    bool actors = false;

    [[nodiscard]] bool has(std::uint32_t tag) const { return tag == owner || tag == other_owner; }
};

/// Never used twice by one world.
enum class BodyId : std::uint32_t { None };

/// A triangle of a body, where it is now.
struct BodyTriangle {
    Triangle corners;
    std::uint32_t owner;
    std::uint32_t index;
    bool fixed;  // its body has no placement
};

/// Everything solid. No result depends on the order in which things were added. Queries allocate
/// nothing, and may run on many threads while nothing is being changed.
class CollisionWorld {
public:
    /// `owner` is any tag but `no_owner`, and comes back in contacts. A body with no placement is
    /// part of the level: its mesh is in world space, and no mover is ever pushed through it.
    BodyId add_body(Ref<CollisionMesh> mesh, std::uint32_t owner,
                    const std::optional<Placement>& placement = {});
    /// Both do nothing to a body that has gone.
    void place_body(BodyId id, const Placement& placement);
    void remove_body(BodyId id);

    /// Adds the owner's shape, or replaces it.
    void set_actor(std::uint32_t owner, const ActorShape& shape);
    void remove_actor(std::uint32_t owner);
    void clear_actors() { actors_ = {}; }

    /// Takes out the owner's bodies and shape, so that queries spend no time on them.
    [[nodiscard]] CollisionWorld extract(std::uint32_t owner);
    /// Puts back what `extract` took. A shape that has been set since is kept.
    void absorb(CollisionWorld extracted);

    /// The nearest hit. A ray that starts inside an actor passes out of it.
    [[nodiscard]] std::optional<Hit> cast_ray(const Ray& ray, const Ignore& ignore = {}) const;
    [[nodiscard]] bool blocks(const Ray& ray, const Ignore& ignore = {}) const;

    /// Calls `visit(BodyTriangle)` for at least every triangle in `box`, in no set order.
    template <class Visit>
    void visit_triangles(const Aabb& box, const Ignore& ignore, Visit&& visit) const;
    /// Calls `visit(owner, ActorShape)` for each actor whose bounds overlap `box`.
    template <class Visit>
    void visit_actors(const Aabb& box, const Ignore& ignore, Visit&& visit) const;

private:
    struct Body {
        Aabb bounds;  // in world space
        BodyId id;
        std::uint32_t owner;
        Ref<CollisionMesh> mesh;
        std::optional<Placement> placement;

        [[nodiscard]] Ray to_local(const Ray& ray) const;
        [[nodiscard]] Aabb to_local(const Aabb& box) const;
        [[nodiscard]] Triangle to_world(const Triangle& triangle) const;
    };

    /// Against actors only.
    [[nodiscard]] std::optional<Hit> cast_at_actors(const Ray& ray, const Ignore& ignore) const;

    std::vector<Body> bodies_;  // in order of id
    ActorGrid actors_;
    std::uint32_t bodies_added_ = 0;
};

template <class Visit>
void CollisionWorld::visit_triangles(const Aabb& box, const Ignore& ignore, Visit&& visit) const {
    for (const Body& body : bodies_) {
        if (!body.bounds.overlaps(box) || ignore.has(body.owner)) continue;
        const bool fixed = !body.placement;
        body.mesh->visit_triangles(
            fixed ? box : body.to_local(box), [&](std::uint32_t index, const Triangle& local) {
                visit(BodyTriangle{fixed ? local : body.to_world(local), body.owner, index, fixed});
            });
    }
}

template <class Visit>
void CollisionWorld::visit_actors(const Aabb& box, const Ignore& ignore, Visit&& visit) const {
    if (ignore.actors) return;
    actors_.visit(box, [&](std::uint32_t owner, const ActorShape& shape) {
        if (!ignore.has(owner)) visit(owner, shape);
    });
}

}  // namespace murk
