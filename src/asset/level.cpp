#include "asset/level.hpp"

namespace murk {
namespace {

/// Far past what the baker allows, and near enough that sums and squares stay finite.
void validate_point(Vec3 point) {
    constexpr float furthest = 1e12f;
    require(glm::all(glm::lessThan(glm::abs(point), Vec3{furthest})), "a place is out of range");
}

void validate_box(const Aabb& box) {
    if (box == Aabb{}) return;
    validate_point(box.min);
    validate_point(box.max);
}

void validate_placement(const Placement& placement) {
    validate_point(placement.position);
    require(std::abs(glm::length(placement.rotation) - 1) < 0.5f, "a rotation is impossible");
}

void validate(const Solid& solid, const Level& level) {
    require(solid.surfaces.size() == solid.triangles.size(), "a triangle lacks a surface");
    for (const std::uint8_t surface : solid.surfaces) {
        require(surface < level.surfaces.size(), "a triangle names a missing surface");
    }
    for (const Triangle& t : solid.triangles) {
        for (const Vec3& corner : {t.a, t.b, t.c}) validate_point(corner);
    }
}

void validate_condition(std::uint32_t condition, const Level& level) {
    require(condition < level.conditions.size(), "something names a missing condition");
}

void validate(const Mesh& mesh, const Level& level) {
    validate(mesh, level.materials.size());
    std::uint64_t terms = 0;
    for (const SwitchedVertex& switched : mesh.switched) {
        require(switched.vertex < mesh.vertices.size(), "a lamp shines on a missing vertex");
        terms += switched.term_count;
    }
    require(terms == mesh.terms.size(), "a vertex lacks some of its light");
    for (const LightTerm& term : mesh.terms) validate_condition(term.condition, level);
}

void validate_cameras(const Level& level) {
    require(!level.fixed_cameras || !level.cameras.empty(), "a room has no camera");
    for (const Camera& camera : level.cameras) {
        validate_placement(camera.eye);
        for (const Vec3& point : camera.track.points) validate_point(point);
        for (const Vec2& span : camera.spans) validate_point({span, 0});
        for (const CameraKey& key : camera.keys) {
            validate_placement(key.eye);
            validate_point(Vec3{key.seconds});
        }
        for (int i = 0; i < 16; ++i)
            require(!std::isnan(camera.projection[i / 4][i % 4]),
                    "a camera's lens is not a number");
        if (camera.plate) validate(*camera.plate, camera.variants);
        require(camera.plate || camera.variants.all.empty(), "a variant has no plate");
        for (const std::uint32_t flag : camera.variants.flags) validate_condition(flag, level);
    }
    for (const Zone& zone : level.zones) {
        require(zone.camera < level.cameras.size(), "a zone names a missing camera");
        validate_placement(zone.placement);
        validate_box(zone.box);
    }
}

}  // namespace

void validate(const Level& level) {
    for (const Material& material : level.materials) validate(material);
    validate(level.sky, level.materials.size());
    validate_condition(always, level);
    for (const Light& light : level.lights) validate_condition(light.condition, level);
    for (const SwitchedObstacle& obstacle : level.obstacles) {
        validate_placement(obstacle.placement);
        validate_box(obstacle.box);
        for (const std::uint32_t condition : obstacle.conditions)
            validate_condition(condition, level);
    }
    validate_cameras(level);
    validate(level.bounce, level.conditions.size());
    validate_box(level.bounds);
    for (const Aabb& bounds : level.chunks) validate_box(bounds);
    bool has_spawn = false;
    for (const PlacedEntity& entity : level.entities) {
        validate_placement(entity.placement);
        validate_point(entity.scale);
        validate_box(entity.volume);
        for (const Vec3& point : entity.track.points) validate_point(point);
        require(entity.track.points.size() != 1, "a track has only one point");
        validate(entity.mesh, level);
        validate(entity.solid, level);
        require(entity.parent < std::ssize(level.entities), "an entity names a missing parent");
        has_spawn |= entity.is_spawn();
    }
    require(has_spawn, "a level has no spawn");
}

void validate(const Chunk& chunk, const Level& level) {
    validate_condition(chunk.condition, level);
    validate(chunk.mesh, level);
    validate(chunk.solid, level);
    for (const Billboard& billboard : chunk.billboards) {
        validate_point(billboard.pivot);
        validate(billboard.mesh, level);
    }
}

}  // namespace murk
