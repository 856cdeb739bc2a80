#include "asset/level.hpp"

namespace murk {
namespace {

void validate(const Solid& solid, const Level& level) {
    require(solid.surfaces.size() == solid.triangles.size(), "a triangle lacks a surface");
    for (const std::uint8_t surface : solid.surfaces) {
        require(surface < level.surfaces.size(), "a triangle names a missing surface");
    }
    for (const Triangle& t : solid.triangles) {
        require(is_finite(t.a) && is_finite(t.b) && is_finite(t.c), "a corner is not a number");
    }
}

void validate(const Plate& plate) {
    const std::size_t count = std::size_t(plate.width) * std::size_t(plate.height);
    require(plate.width > 0 && plate.height > 0 && plate.pixels.size() == count &&
                (plate.depth.empty() || plate.depth.size() == count),
            "a plate is not the size it claims");
}

void validate_cameras(const Level& level) {
    require(!level.fixed_cameras || !level.cameras.empty(), "a room has no camera");
    for (const Camera& camera : level.cameras) {
        if (camera.plate) validate(*camera.plate);
    }
    for (const Zone& zone : level.zones) {
        require(zone.camera < level.cameras.size(), "a zone names a missing camera");
    }
}

}  // namespace

void validate(const Level& level) {
    for (const Material& material : level.materials) validate(material);
    validate(level.sky, level.materials.size());
    validate_cameras(level);
    bool has_spawn = false;
    for (const PlacedEntity& entity : level.entities) {
        require(is_finite(entity.placement.position), "an entity's position is not a number");
        require(entity.kind != "cart" || entity.track.points.size() >= 2, "a cart has no track");
        validate(entity.mesh, level.materials.size());
        validate(entity.solid, level);
        has_spawn |= entity.kind == "spawn";
    }
    require(has_spawn, "a level has no spawn");
}

void validate(const Chunk& chunk, const Level& level) {
    validate(chunk.mesh, level.materials.size());
    validate(chunk.solid, level);
    for (const Billboard& billboard : chunk.billboards) {
        validate(billboard.mesh, level.materials.size());
    }
}

}  // namespace murk
