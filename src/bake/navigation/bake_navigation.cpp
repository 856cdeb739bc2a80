#include "bake/navigation/bake_navigation.hpp"

#include "bake/cache/bake_cache.hpp"
#include "bake/markup/keys.hpp"
#include "bake/navigation/tile.hpp"
#include "core/format.hpp"
#include "game/kinds.hpp"
#include "game/world/switched_ground.hpp"

namespace murk {
namespace {

struct Walkers {
    BodySize size;
    std::vector<std::size_t> placed;  // into Level::entities
};

/// Npcs with a route count as enemies do. A script may send any other, which borrows the mesh of
/// an enemy, and gets its own only in a game that has none.
void add_people(const Level& level, std::vector<Walkers>& each) {
    const bool has_mesh = !each.empty();
    for (std::size_t i = 0; i < level.entities.size(); ++i) {
        const PlacedEntity& entity = level.entities[i];
        const bool is_npc = is_a(entity, npc_kind);
        static const Properties usual;
        const KeyValues values{npc_kind.keys, is_npc ? entity.parameters : usual};
        constexpr float smallest = 0.1f;  // metres
        const BodySize size{std::max(values.number("radius"), smallest),
                            std::max(values.number("height"), smallest)};
        if (values.given.contains("patrol") || values.given.contains("walk_speed")) {
            each.push_back({size, {i}});
        } else if (!has_mesh && (is_npc || is_a(entity, marker_kind))) {
            each.push_back({size});
        }
    }
}

/// Enemies of much the same width share a mesh that suits the largest of them.
std::vector<Walkers> size_classes(const Level& level, const Sheets& actors, float step) {
    constexpr std::size_t most_classes = 3;
    constexpr float widest_spread = 1.4f;
    std::vector<Walkers> each;
    for (const auto& [name, sheet] : actors) {
        if (name != player_sheet) each.push_back({enemy_size(sheet, step)});
    }
    for (std::size_t i = 0; i < level.entities.size(); ++i) {
        const Properties& own = level.entities[i].parameters;
        if (!is_a(level.entities[i], enemy_kind)) continue;
        const Properties rules = overlay(own, sheet_named(actors, get_text(own, "actor")));
        if (get_number(rules, "run_speed", 1) > 0) each.push_back({enemy_size(rules, step), {i}});
    }
    add_people(level, each);
    std::ranges::stable_sort(each, {}, [](const Walkers& one) { return one.size.radius; });
    std::vector<Walkers> classes;
    float narrowest = 0;
    for (const auto& [size, placed] : each) {
        if (size.radius > narrowest * widest_spread && classes.size() < most_classes) {
            classes.push_back({size});
            narrowest = size.radius;
        }
        Walkers& last = classes.back();
        last.size = {size.radius, std::max(size.height, last.size.height)};
        last.placed.insert(last.placed.end(), placed.begin(), placed.end());
    }
    return classes;
}

std::vector<Triangle> solid_triangles(const Level& level, const PackEntries& chunks,
                                      const PlayerSettings& player) {
    std::vector<ChunkSolid> solids;
    for (std::size_t i = 0; i < level.chunks.size(); ++i) {
        auto chunk = from_bytes<Chunk>(chunks.at(chunk_entry(level.name, i)));
        solids.push_back({chunk.condition, std::move(chunk.solid)});
    }
    std::vector<Triangle> triangles;
    for (const auto& [condition, solid] :
         most_open(std::move(solids), player.slope_limit, player.step))
        triangles.insert(triangles.end(), solid.triangles.begin(), solid.triangles.end());
    // A prop has triangles of its own only if it is keyed scenery that stays where it is.
    for (const PlacedEntity& entity : level.entities) {
        if (!is_a(entity, prop_kind) || !Condition{}.implies(read_condition(entity.parameters)))
            continue;
        const Placement& at = entity.placement;
        for (const Triangle& t : entity.solid.triangles)
            triangles.push_back({at.to_world(t.a), at.to_world(t.b), at.to_world(t.c)});
    }
    return triangles;
}

Terrain terrain_of(const Level& level, const PackEntries& chunks, const PlayerSettings& player,
                   std::vector<std::string>& doors) {
    Terrain terrain{
        CollisionMesh{solid_triangles(level, chunks, player)}, {}, player.step, player.slope_limit};
    for (const PlacedEntity& entity : level.entities) {
        if (!is_a(entity, door_kind)) continue;
        Footprint footprint{entity.placement, {}, static_cast<std::int32_t>(doors.size())};
        for (const Triangle& part : entity.solid.triangles) footprint.box.add(part.bounds());
        doors.push_back(entity.name);
        if (!footprint.box.empty()) terrain.footprints.push_back(footprint);
    }
    return terrain;
}

/// In metres. The margin from walls is a whole number of cells, and only these ratios of radius to
/// cell leave a way through a doorway three radii wide that is askew to the grid.
float fine_cell(float radius) {
    constexpr float finest = 0.08f, coarsest = 0.15f;
    if (radius / 2.5f < finest) return radius / 1.5f;
    if (radius / 2.5f <= coarsest) return radius / 2.5f;
    return std::clamp(coarsest, radius / 8, radius / 3);
}

/// Ground too wide for fine cells gets coarse ones. A size that only a script could bring into the
/// level is allowed far fewer of both.
Flooded flood_for(const Walkers& walkers, const Terrain& terrain, const std::vector<Vec3>& seeds) {
    const bool placed = !walkers.placed.empty();
    const float fine = fine_cell(walkers.size.radius);
    Flooded flooded = flood_tiles(terrain, {walkers.size, fine}, seeds, placed ? 768 : 16);
    if (flooded.complete) return flooded;
    const float coarse = std::max(fine, placed ? 0.3f : 0.5f);
    return flood_tiles(terrain, {walkers.size, coarse}, seeds, placed ? 2048 : 128);
}

}  // namespace

PackEntries bake_navigation(const Level& level, const PackEntries& chunks, const GameInfo& info,
                            const Settings& settings, const Place& place, Problems& problems) {
    const std::vector<Walkers> classes = size_classes(level, info.actors, settings.player.step);
    if (classes.empty()) return {};
    Navigation navigation;
    const Terrain terrain = terrain_of(level, chunks, settings.player, navigation.doors);
    for (const Walkers& walkers : classes) {
        std::vector<Vec3> seeds;
        seeds.reserve(walkers.placed.size());
        for (const std::size_t i : walkers.placed)
            seeds.push_back(level.entities[i].placement.position);
        for (const PlacedEntity& entity : level.entities) {
            if (is_a(entity, spawn_kind) || is_a(entity, marker_kind))
                seeds.push_back(entity.placement.position);
        }
        Flooded flooded = flood_for(walkers, terrain, seeds);
        if (!flooded.complete && !walkers.placed.empty()) {
            problems.warn(place,
                          "there is too much ground to map for enemies, so far from where they "
                          "start they walk only in straight lines; wall it in, or split the level");
        }
        for (std::size_t i = 0; flooded.complete && i < walkers.placed.size(); ++i) {
            if (flooded.landed[i]) continue;
            const PlacedEntity& enemy = level.entities[walkers.placed[i]];
            problems.warn(
                {place.file, enemy.line, enemy.name},
                format_text("there is no ground here with room for an enemy {:.2f} m wide "
                            "and {:.2f} m tall, so it cannot find paths; move it, or "
                            "lower its 'radius' or 'height'",
                            2 * walkers.size.radius, walkers.size.height));
        }
        navigation.meshes.push_back(std::move(flooded.mesh));
    }
    return {{navigation_entry(level.name), to_bytes(navigation)}};
}

std::uint64_t navigation_key(const Level& level, const GameInfo& info, const Settings& settings) {
    std::uint64_t key = bake_key(level.name, settings.player.step, settings.player.slope_limit,
                                 size_classes(level, info.actors, settings.player.step));
    for (const PlacedEntity& entity : level.entities) {
        key = bake_key(entity.kind, key, entity.name, entity.line, entity.placement, entity.solid);
    }
    return key;
}

}  // namespace murk
