#include "bake/level/bake_level.hpp"

#include <algorithm>

#include "bake/geometry/batches.hpp"
#include "bake/geometry/mend.hpp"
#include "bake/geometry/splitter.hpp"
#include "bake/level/chunks.hpp"
#include "bake/level/spawn.hpp"
#include "bake/light/backs.hpp"
#include "bake/light/lamps.hpp"
#include "bake/light/refine.hpp"
#include "bake/light/vertex_light.hpp"
#include "bake/markup/entities.hpp"
#include "bake/markup/vocabulary.hpp"
#include "core/format.hpp"

namespace murk {
namespace {

/// Faces that splitting may add, for edge length and then for light.
struct SplitBudget {
    std::size_t length, light;
};

SplitBudget budget_for(const Surface& surface, const BakeSettings& settings) {
    // A maker who asks for finer edges than usual is given the triangles to make them with, and one
    // who asks for coarser ones wants fewer.
    const auto allowance = [](float usual, float asked) {
        return std::clamp(usual * usual / (asked * asked), 0.25f, 8.0f);
    };
    const BakeSettings usual;
    const auto faces = float(std::min<std::size_t>(surface.faces.size(), 100'000));
    return {
        std::size_t((40'000 + faces) * allowance(usual.longest_edge, settings.longest_edge)),
        std::size_t((12'000 + faces / 4) * allowance(usual.shortest_edge, settings.shortest_edge))};
}

/// Leaves the level's light white if all of it is painted and it has no lights.
void choose_lights(const Layout& layout, const FlatLevel& flat, const BakeSettings& settings,
                   Level& level, Problems& problems) {
    if (layout.lights.empty()) {
        if (flat.unpainted || !flat.painted) set_default_light(level, settings.exposure);
        return;
    }
    std::vector<Lamp> lamps;
    lamps.reserve(layout.lights.size());
    for (const auto& [scene, node, world, markup] : layout.lights) {
        lamps.push_back({scene->lights[node->light],
                         world,
                         markup,
                         holds_watts(scene->generator),
                         {scene->file, node->line, node->name}});
    }
    Aabb bounds;
    for (const Vec3& point : flat.scenery.surface.points) bounds.add(point);
    level.lights = convert_lamps(lamps, settings.exposure, bounds, problems);
    level.ambient = srgb_decode(to_vec3(settings.ambient) / 255.0f);
}

void ensure_spawn(std::vector<PlacedEntity>& entities, const FlatLevel& flat,
                  const PlayerSettings& player) {
    if (std::ranges::count(entities, "spawn", &PlacedEntity::kind) > 0) return;
    const bool backs_show = std::ranges::any_of(
        flat.materials, [](const BakedMaterial& baked) { return baked.material.double_sided; });
    entities.push_back({"spawn", std::string{automatic_spawn_name},
                        choose_spawn(flat.scenery.solid.triangles, player, backs_show), Vec3{1},
                        Aabb{Vec3{-1}, Vec3{1}}});
}

std::vector<Vec3> eyes_at_spawns(const Level& level, const PlayerSettings& player) {
    std::vector<Vec3> eyes;
    for (const PlacedEntity& entity : level.entities) {
        if (entity.kind == "spawn")
            eyes.push_back(entity.placement.position + up * player.eye_height);
    }
    return eyes;
}

Occluders occluders_of(const FlatLevel& flat, const std::string& file, Problems& problems) {
    Occluders occluders{flat.scenery.surface, flat.materials};
    if (!occluders.tangled()) return occluders;
    problems.warn({file},
                  "hundreds of large faces pass through one another, so the level is lit without "
                  "shadows; remove the overlapping faces, or give their objects shadow = false");
    return {{}, {}};
}

/// Scenery that plates mostly hide is not worth shadowing. It is still split, or its textures
/// would swim when a script or a free eye draws it live.
void light_roughly(Surface& scenery, const Level& level, BakeSettings settings,
                   const SplitBudget& budget) {
    split_long_edges(scenery, settings.longest_edge, budget.length);
    mend(scenery);
    settings.shadows = false;
    settings.occlusion = 0;
    const Occluders none{{}, {}};
    light_vertices(scenery, {none, level, settings});
}

void light_finely(Surface& scenery, const Lighting& lighting, const BakeSettings& settings,
                  const SplitBudget& budget) {
    split_long_edges(scenery, settings.longest_edge, budget.length);
    refine_for_light(scenery, lighting, settings.shortest_edge, budget.light);
    cut_at_walls(scenery, lighting);
    mend(scenery);
    light_vertices(scenery, lighting);
}

void split_and_light(FlatLevel& flat, const Level& level, const LevelContext& context,
                     const std::string& file, Problems& problems) {
    constexpr SplitBudget mover_budget{2000, 60};
    const BakeSettings& settings = context.bake;
    Surface& scenery = flat.scenery.surface;
    const SplitBudget budget = budget_for(scenery, settings);
    for (auto& [name, surface] : flat.sky) mend(surface);
    for (auto& [entity, mover] : flat.movers) {
        mend(mover.surface);
        split_long_edges(mover.surface, settings.longest_edge, mover_budget.length);
    }
    mend(scenery);
    if (level.lights.empty()) {
        split_long_edges(scenery, settings.longest_edge, budget.length);
        mend(scenery);
        return;
    }
    Occluders occluders = context.draft ? Occluders{{}, {}} : occluders_of(flat, file, problems);
    const Lighting lighting{occluders, level, settings};
    if (context.draft || is_wholly_plated(level)) {
        light_roughly(scenery, level, settings, budget);
    } else {
        add_backs(scenery, flat.materials, occluders, level.lights,
                  eyes_at_spawns(level, context.player));
        light_finely(scenery, lighting, settings, budget);
    }
    for (auto& [entity, mover] : flat.movers) {
        refine_for_light(mover.surface, lighting, settings.shortest_edge, mover_budget.light);
        light_vertices(mover.surface, lighting);
    }
    for (FlatBillboard& billboard : flat.billboards) light_vertices(billboard.surface, lighting);
}

/// Unseen walls' materials, for one, need not be shipped.
void drop_unused_materials(FlatLevel& flat) {
    std::vector<Surface*> surfaces{&flat.scenery.surface};
    for (auto& [entity, mover] : flat.movers) surfaces.push_back(&mover.surface);
    for (FlatBillboard& billboard : flat.billboards) surfaces.push_back(&billboard.surface);
    for (auto& [name, surface] : flat.sky) surfaces.push_back(&surface);

    std::vector<BakedMaterial> used;
    std::map<std::uint32_t, std::uint32_t> numbers;
    for (Surface* surface : surfaces) {
        for (Face& face : surface->faces) {
            const auto [known, is_new] = numbers.try_emplace(face.material, used.size());
            if (is_new) used.push_back(flat.materials[face.material]);
            face.material = known->second;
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
    FlatLevel flat = flatten(layout, context.bake, problems);

    BakedLevel baked;
    Level& level = baked.level;
    level.name = context.name;
    level.entities = std::move(layout.entities);
    bake_room(scene, layout.zones, context.picture_size, level, problems);
    ensure_spawn(level.entities, flat, context.player);
    choose_lights(layout, flat, context.bake, level, problems);
    if (context.light) split_and_light(flat, level, context, scene.file, problems);

    drop_unused_materials(flat);
    for (const BakedMaterial& material : flat.materials)
        level.materials.push_back(material.material);
    level.surfaces = flat.surface_names;
    for (const auto& [name, surface] : flat.sky) add_batches(level.sky, surface, flat.materials);
    give_bodies(level.entities, flat, scene.file, problems);
    order_entities(level.entities);
    make_chunks(flat, context.bake.chunk_size, baked);
    if (level.bounds.empty()) level.bounds.add(level.entities.front().placement.position);
    return baked;
}

}  // namespace murk
