#include "game/picture/outlines.hpp"

#include "game/movement/prop_colliders.hpp"

namespace murk {
namespace {

constexpr Rgba8 solid_outline{72, 232, 255}, live_zone_outline{255, 240, 64},
    zone_outline{168, 112, 32};

void outline_box(const Placement& place, const Aabb& box, Rgba8 colour,
                 std::vector<Outline>& outlines) {
    if (box.empty()) return;
    const auto corner = [&](int i) { return place.to_world(box.corner(i)); };
    for (int i = 0; i < 8; ++i) {
        for (const int axis : {1, 2, 4}) {
            if ((i & axis) == 0) outlines.push_back({corner(i), corner(i | axis), colour});
        }
    }
}

/// Outlines the level's collision, leaving out edges between triangles that lie flat together.
std::vector<Outline> solid_edges(const CollisionWorld& collision, const Aabb& region) {
    struct Sides {
        Vec3 normal;
        bool flat = false;
    };
    std::map<std::array<float, 6>, Sides> edges;
    collision.visit_triangles(region, {}, [&](const BodyTriangle& triangle) {
        if (!triangle.fixed) return;
        const auto& [a, b, c] = triangle.corners;
        const Vec3 normal = normalize_or(triangle.corners.cross(), up);
        for (const auto& [p, q] : {std::pair{a, b}, {b, c}, {c, a}}) {
            const auto [edge, is_new] =
                edges.try_emplace(std::min(std::array{p.x, p.y, p.z, q.x, q.y, q.z},
                                           std::array{q.x, q.y, q.z, p.x, p.y, p.z}),
                                  Sides{normal});
            if (!is_new) edge->second.flat = glm::dot(normal, edge->second.normal) > 0.999f;
        }
    });
    std::vector<Outline> outlines;
    for (const auto& [e, sides] : edges) {
        if (!sides.flat)
            outlines.push_back({{e[0], e[1], e[2]}, {e[3], e[4], e[5]}, solid_outline});
    }
    return outlines;
}

void outline_entities(const World& world, float fraction, std::vector<Outline>& outlines) {
    for (const auto [entity, identity, volume, transform] :
         world.registry.view<Identity, Volume, Transform>(entt::exclude<Absent>).each()) {
        const Placement place = transform.at(fraction);
        if (const std::optional<Rgba8>& colour = identity.built_in->outline) {
            outline_box(place, volume.box, *colour, outlines);
        } else if (world.registry.any_of<KinematicBody, Walker, PropCollider>(entity)) {
            outline_box(place, volume.box, solid_outline, outlines);
        }
    }
}

}  // namespace

void DebugOutlines::add(const World& world, float fraction, std::vector<Outline>& outlines) {
    const Level& level = *world.level;
    const Vec3 player = world.player_walker().mover.position;
    if (level_ != &level || glm::distance(player, surveyed_from_) > 2) {
        level_ = &level;
        surveyed_from_ = player;
        const float reach = level.fixed_cameras ? always_loaded_radius : 8;  // metres
        edges_ = solid_edges(world.collision, Aabb{player, player}.grown(Vec3{reach}));
    }
    outlines.insert(outlines.end(), edges_.begin(), edges_.end());
    // The live camera's zones come last, so that they show where zones share an edge.
    for (const bool live : {false, true}) {
        for (const Zone& zone : level.zones) {
            if ((&level.cameras[zone.camera] == world.camera) != live) continue;
            outline_box(zone.placement, zone.box, live ? live_zone_outline : zone_outline,
                        outlines);
        }
    }
    outline_entities(world, fraction, outlines);
}

}  // namespace murk
