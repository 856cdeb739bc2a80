#include "bake/level/bake_level.hpp"

#include <algorithm>

#include "bake/geometry/batches.hpp"
#include "bake/level/conditions.hpp"
#include "bake/level/plate_light.hpp"
#include "bake/level/steps.hpp"
#include "bake/markup/entities.hpp"
#include "bake/markup/vocabulary.hpp"
#include "bake/material/extra_faces.hpp"
#include "core/format.hpp"

namespace murk {
namespace {

void ensure_spawn(std::vector<PlacedEntity>& entities, const FlatLevel& flat,
                  const PlayerSettings& player) {
    if (std::ranges::any_of(entities, &PlacedEntity::is_spawn)) return;
    const bool backs_show = std::ranges::any_of(
        flat.materials, [](const BakedMaterial& baked) { return baked.material.double_sided; });
    entities.push_back({"spawn", std::string{automatic_spawn_name},
                        choose_spawn(flat.scenery.solid.triangles, player, backs_show), Vec3{1},
                        Aabb{Vec3{-1}, Vec3{1}}});
}

std::vector<Surface*> surfaces_in(FlatLevel& flat) {
    std::vector<Surface*> surfaces{&flat.scenery.surface};
    for (auto& [entity, mover] : flat.movers) surfaces.push_back(&mover.surface);
    for (FlatBillboard& billboard : flat.billboards) surfaces.push_back(&billboard.surface);
    for (auto& [name, surface] : flat.sky) surfaces.push_back(&surface);
    return surfaces;
}

/// Unseen walls' materials, for one, need not be shipped.
void drop_unused_materials(FlatLevel& flat) {
    std::vector<BakedMaterial> used;
    constexpr std::uint32_t unused = ~0u;
    std::vector<std::uint32_t> numbers(flat.materials.size(), unused);
    for (Surface* surface : surfaces_in(flat)) {
        for (Face& face : surface->faces) {
            std::uint32_t& number = numbers[face.material];
            if (number == unused) {
                number = std::uint32_t(used.size());
                used.push_back(flat.materials[face.material]);
            }
            face.material = number;
        }
    }
    flat.materials = std::move(used);
}

void give_body(PlacedEntity& entity, const Body& body, const FlatLevel& flat) {
    const Placement& frame = entity.placement;
    add_batches(entity.mesh, body.surface, flat.materials, frame);
    entity.solid = body.solid;
    Aabb volume;
    for (const Batch& batch : entity.mesh.batches) volume.add(batch.bounds);
    for (Triangle& t : entity.solid.triangles) {
        t = {frame.to_local(t.a), frame.to_local(t.b), frame.to_local(t.c)};
        volume.add(t.bounds());
    }
    if (!volume.empty()) entity.volume = volume;
}

void give_bodies(std::vector<PlacedEntity>& entities, const FlatLevel& flat,
                 const std::string& file, Problems& problems) {
    for (int i = 0; i < int(entities.size()); ++i) {
        const EntityKind* kind = built_in_kind(entities[i].kind);
        if (flat.movers.contains(i)) {
            give_body(entities[i], flat.movers.at(i), flat);
        } else if (kind && kind->moves) {
            problems.warn(
                {file, 0, entities[i].name},
                format_text("this {} has no mesh; put 'entity' on the mesh that moves, or "
                            "make that mesh a child of this object",
                            kind->name));
        }
    }
}

}  // namespace

BakedLevel bake_level(const SourceScene& scene, const LevelContext& context, Problems& problems) {
    Layout layout = lay_out(scene, context, problems);
    BakedLevel baked{.models = lift_out_keyed_scenery(scene, context, layout, problems)};
    FlatLevel flat = flatten(layout, context.bake, problems);

    Level& level = baked.level;
    level.name = context.name;
    level.entities = std::move(layout.entities);
    level.conditions = layout.conditions;
    bake_room(scene, layout.zones, context.picture_size, context.aspect, level, problems);
    check_conditions(layout, level, problems);
    // Murk's own plates show whatever their cameras can see.
    if (scene.generator != "Murk") check_plates_follow(layout, level, problems);
    add_bounced_light(scene.plate_light, context.bake.exposure, level);
    mark_mirrors_in_plates(scene.plate_light, flat);
    ensure_spawn(level.entities, flat, context.player);
    choose_lights(layout, flat, context.bake, level, problems);
    if (context.light) split_and_light(flat, level, context, scene.file, problems);

    add_back_faces(surfaces_in(flat), flat.scenery.surface, flat.materials);
    add_glow_faces(surfaces_in(flat), flat.materials);
    drop_unused_materials(flat);
    for (const BakedMaterial& material : flat.materials)
        level.materials.push_back(material.material);
    level.surfaces = flat.surface_names;
    for (const auto& [name, surface] : flat.sky) add_batches(level.sky, surface, flat.materials);
    give_bodies(level.entities, flat, scene.file, problems);
    order_entities(level.entities);
    make_chunks(flat, context.bake.chunk_size, baked);
    level.obstacles = switched_obstacles(baked.chunks, context.player);
    for (const PlacedEntity& entity : level.entities) {
        if (is_keyed_scenery(entity, level.name))
            level.bounds.add(transform_box(entity.placement.matrix(), entity.volume));
    }
    if (level.bounds.empty()) level.bounds.add(level.entities.front().placement.position);
    return baked;
}

}  // namespace murk
