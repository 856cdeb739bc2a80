#include "game/navigation/routes.hpp"

#include "core/format.hpp"
#include "game/mechanism/door.hpp"
#include "game/movement/prop_colliders.hpp"
#include "game/world/entities.hpp"

namespace murk {
/// A level's navigation meshes, and the obstacles that were last carved into them.
struct RouteCache {
    std::vector<Pathfinder> finders;
    std::vector<Entity> doors;
    std::vector<Obstacle> obstacles;
    std::optional<std::uint64_t> surveyed_at;  // the tick in which those were listed
    std::vector<bool> up_to_date;              // whether each finder has been given them
    std::vector<std::pair<std::uint64_t, std::uint32_t>> ranked;  // working space
};

namespace {

RouteCache load_route_cache(const World& world) {
    const Pack& pack = world.content.pack();
    const std::string entry = navigation_entry(world.level->name);
    RouteCache cache;
    if (!pack.has(entry)) return cache;
    try {
        auto navigation = from_bytes<Navigation>(pack.read(entry));
        validate(navigation);
        for (NavMesh& mesh : navigation.meshes) cache.finders.emplace_back(std::move(mesh));
        for (const std::string& name : navigation.doors) cache.doors.push_back(world.find(name));
    } catch (const BadData& bad) {
        pack.report_damage(format_text("in '{}', {}", entry, bad.what()));
    }
    return cache;
}

RouteCache& route_cache(World& world) {
    if (!world.caches.routes)
        world.caches.routes = std::make_shared<RouteCache>(load_route_cache(world));
    return *world.caches.routes;
}

Obstacle obstacle_of(const World& world, Entity entity) {
    const auto [collider, volume, transform] =
        world.registry.get<PropCollider, Volume, Transform>(entity);
    if (collider.box != BodyId::None) return {transform.now, volume.box};
    return {{transform.now.position}, {Vec3{0}, up * collider.height}, collider.radius};
}

/// Lists obstacles in an order that follows from the save, so a loaded game finds the same paths.
/// The last to move come last, so that a moving one does not have the rest carved again.
void survey_obstacles(const World& world, RouteCache& cache) {
    cache.surveyed_at = world.ticks;
    cache.ranked.clear();
    for (const auto [entity, collider] :
         world.registry.view<PropCollider>(entt::exclude<Absent>).each())
        cache.ranked.emplace_back(collider.last_moved, owner_of(entity));
    std::ranges::sort(cache.ranked);
    cache.obstacles.clear();
    for (const auto& [place, box, conditions, is_gap] : world.level->obstacles) {
        const auto holds = [&](std::uint32_t number) {
            return world.conditions.holds[number] != 0;
        };
        if (std::ranges::any_of(conditions, holds) != is_gap)
            cache.obstacles.push_back({place, box});
    }
    for (const auto& [last_moved, owner] : cache.ranked)
        cache.obstacles.push_back(obstacle_of(world, world.entity_of(owner)));
}

/// Returns null if the level has no mesh. Props never move within a tick, so one survey serves it.
Pathfinder* finder_for(World& world, float radius) {
    RouteCache& cache = route_cache(world);
    if (cache.finders.empty()) return nullptr;
    if (cache.surveyed_at != world.ticks) {
        survey_obstacles(world, cache);
        cache.up_to_date.assign(cache.finders.size(), false);
    }
    std::size_t chosen = 0;
    while (chosen + 1 < cache.finders.size() && cache.finders[chosen].mesh().size().radius < radius)
        ++chosen;
    if (!cache.up_to_date[chosen]) cache.finders[chosen].set_obstacles(cache.obstacles);
    cache.up_to_date[chosen] = true;
    return &cache.finders[chosen];
}

}  // namespace

const Route* plan_route(World& world, Vec3 from, Vec3 to, float radius, int most_effort) {
    Pathfinder* finder = finder_for(world, radius);
    if (finder == nullptr) return nullptr;
    const entt::registry& registry = world.registry;
    const RouteCache& cache = route_cache(world);
    const auto is_shut = [&](std::int32_t index) {
        constexpr float passable = 0.7f;
        const Entity entity = cache.doors[index];
        const Door* door = registry.valid(entity) ? registry.try_get<Door>(entity) : nullptr;
        return door != nullptr && door->progress < passable && !registry.all_of<Absent>(entity);
    };
    return finder->find(from, to, std::cref(is_shut), most_effort);
}

std::optional<Route> find_route(World& world, Vec3 from, Vec3 to, float radius, int most_effort) {
    route_cache(world).surveyed_at.reset();
    const Route* route = plan_route(world, from, to, radius, most_effort);
    return route != nullptr ? std::optional{*route} : std::nullopt;
}

std::optional<Vec3> nearest_walkable(World& world, Vec3 point, Vec3 start) {
    const Pathfinder* finder = finder_for(world, 0);
    if (finder == nullptr) return std::nullopt;
    const CarvedMesh& mesh = finder->mesh();
    std::vector<std::uint32_t> islands;
    const auto add_island_at = [&](Vec3 place) {
        if (const auto spot = finder->locate(place, [](std::int32_t) { return false; }))
            islands.push_back(mesh.polygons()[spot->polygon].island);
    };
    add_island_at(start);
    for (const auto& [name, spawn] : entities_of_kind(world, spawn_kind_name))
        add_island_at(world.placement_of(spawn).position);
    const auto is_joined = [&](const CarvedMesh::Polygon& polygon) {
        return std::ranges::count(islands, polygon.island) > 0;
    };
    for (const float reach : {2.0f, 8.0f, 64.0f}) {  // metres
        if (const auto spot = mesh.nearest(point, {point - reach, point + reach}, is_joined))
            return spot->point;
    }
    return std::nullopt;
}

}  // namespace murk
