#include <algorithm>

#include "bake/geometry/blocks.hpp"
#include "bake/geometry/mend.hpp"
#include "bake/geometry/splitter.hpp"
#include "bake/level/steps.hpp"
#include "bake/light/lamps.hpp"
#include "bake/light/passes.hpp"
#include "bake/material/overlays.hpp"
#include "game/kinds.hpp"

namespace murk {
namespace {

/// Faces that splitting may add, for edge length and then for light.
struct SplitBudget {
    std::size_t length, light;
};

constexpr SplitBudget mover_budget{2000, 60};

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

std::vector<Vec3> eyes_at_spawns(const Level& level, const PlayerSettings& player) {
    std::vector<Vec3> eyes;
    for (const PlacedEntity& entity : level.entities) {
        if (is_a(entity, spawn_kind))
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

}  // namespace

void choose_lights(const Layout& layout, const FlatLevel& flat, const BakeSettings& settings,
                   Level& level, Problems& problems) {
    if (layout.lights.empty() && level.bounce.empty()) {
        if (flat.unpainted || !flat.painted) set_default_light(level, settings.exposure);
        return;
    }
    level.lights = convert_lamps(layout.lights, settings.exposure, flat.scenery.surface.bounds(),
                                 !level.bounce.empty(), problems);
    level.ambient = srgb_decode(to_vec3(settings.ambient) / 255.0f);
}

void split_and_light(FlatLevel& flat, const Level& level, const LevelContext& context,
                     const std::string& file, Problems& problems) {
    const BakeSettings& settings = context.bake;
    Surface& scenery = flat.scenery.surface;
    const SplitBudget budget = budget_for(scenery, settings);
    const auto mend_the_rest = [&] {
        for (auto& [name, surface] : flat.sky) mend(surface);
        for (auto& [entity, mover] : flat.movers) {
            mend(mover.surface);
            split_long_edges(mover.surface, settings.longest_edge, mover_budget.length);
        }
    };
    both_at_once(
        scenery.faces.size(), [&] { mend(scenery); }, mend_the_rest);
    if (level.lights.empty() && level.bounce.empty()) {
        mark_overlays(scenery, flat.materials);
        split_long_edges(scenery, settings.longest_edge, budget.length);
        mend(scenery);
        return;
    }
    Occluders occluders = context.draft ? Occluders{{}, {}} : occluders_of(flat, file, problems);
    const Lighting lighting{occluders, level, settings};
    // A screen or a mirror shows the scenery live.
    const bool has_live_material = std::ranges::any_of(
        flat.materials, [](const BakedMaterial& baked) { return baked.material.is_live(); });
    if (context.draft || (is_wholly_plated(level) && !has_live_material)) {
        light_roughly(scenery, level, settings, budget);
    } else {
        add_backs(scenery, flat.materials, occluders, level.lights,
                  eyes_at_spawns(level, context.player));
        mark_overlays(scenery, occluders, flat.materials);
        light_finely(scenery, lighting, settings, budget);
    }
    for (auto& [entity, mover] : flat.movers) {
        refine_for_light(mover.surface, lighting, settings.shortest_edge, mover_budget.light);
        light_vertices(mover.surface, lighting);
    }
    for (FlatBillboard& billboard : flat.billboards) light_vertices(billboard.surface, lighting);
}

}  // namespace murk
