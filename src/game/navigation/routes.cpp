#include "game/navigation/routes.hpp"

#include "core/format.hpp"
#include "game/mechanism/door.hpp"
#include "game/world/blockers.hpp"
#include "game/world/slots.hpp"

namespace murk {
namespace {

/// A level's navigation meshes, and the obstacles that were last carved into them.
struct Ways {
    std::vector<Pathfinder> finders;
    std::vector<Entity> doors;
    std::vector<Obstacle> obstacles;
    std::optional<std::uint64_t> surveyed_at;  // the tick in which those were listed
    std::vector<bool> up_to_date;              // whether each finder has been given them
    std::vector<std::pair<std::uint64_t, std::uint32_t>> ranked;  // working space
};

Ways unpack_ways(const World& world) {
    const Pack& pack = world.content.pack();
    const std::string entry = navigation_entry(world.level->name);
    Ways ways;
    if (!pack.has(entry)) return ways;
    try {
        auto navigation = deserialise<Navigation>(pack.read(entry));
        validate(navigation);
        for (NavMesh& mesh : navigation.meshes) ways.finders.emplace_back(std::move(mesh));
        for (const std::string& name : navigation.doors) ways.doors.push_back(world.find(name));
    } catch (const BadData& bad) {
        pack.report_damage(format_text("in '{}', {}", entry, bad.what()));
    }
    return ways;
}

Ways& ways_of(World& world) {
    auto& context = world.registry.ctx();
    return context.contains<Ways>() ? context.get<Ways>()
                                    : context.emplace<Ways>(unpack_ways(world));
}

Obstacle obstacle_of(const World& world, Entity entity) {
    const auto [blocker, volume, transform] =
        world.registry.get<Blocker, Volume, Transform>(entity);
    const Placement& place = transform.now;
    if (blocker.box != BodyId::None)
        return {place.position, place.rotation, volume.box.min, volume.box.max};
    return {.position = place.position, .high = up * blocker.height, .radius = blocker.radius};
}

/// Lists obstacles in an order that follows from the save, so a loaded game finds the same paths.
/// The last to move come last, so that a moving one does not have the rest carved again.
void survey_obstacles(const World& world, Ways& ways) {
    ways.surveyed_at = world.ticks;
    ways.ranked.clear();
    for (const auto [entity, blocker] : world.registry.view<Blocker>().each())
        ways.ranked.emplace_back(blocker.last_moved, owner_of(entity));
    std::ranges::sort(ways.ranked);
    ways.obstacles.clear();
    for (const auto& [last_moved, owner] : ways.ranked)
        ways.obstacles.push_back(obstacle_of(world, world.entity_of(owner)));
}

/// Returns null if the level has no mesh. Props never move within a tick, so one survey serves it.
Pathfinder* finder_for(World& world, float radius) {
    Ways& ways = ways_of(world);
    if (ways.finders.empty()) return nullptr;
    if (ways.surveyed_at != world.ticks) {
        survey_obstacles(world, ways);
        ways.up_to_date.assign(ways.finders.size(), false);
    }
    std::size_t chosen = 0;
    while (chosen + 1 < ways.finders.size() && ways.finders[chosen].mesh().size().radius < radius)
        ++chosen;
    if (!ways.up_to_date[chosen]) ways.finders[chosen].set_obstacles(ways.obstacles);
    ways.up_to_date[chosen] = true;
    return &ways.finders[chosen];
}

}  // namespace

const Route* plan_route(World& world, Vec3 from, Vec3 to, float radius, int most_effort) {
    Pathfinder* finder = finder_for(world, radius);
    if (finder == nullptr) return nullptr;
    const entt::registry& registry = world.registry;
    const Ways& ways = ways_of(world);
    const auto is_shut = [&](std::int32_t index) {
        constexpr float passable = 0.7f;
        const Entity entity = ways.doors[index];
        const Door* door = registry.valid(entity) ? registry.try_get<Door>(entity) : nullptr;
        return door != nullptr && door->progress < passable;
    };
    return finder->find(from, to, std::cref(is_shut), most_effort);
}

std::optional<Route> find_route(World& world, Vec3 from, Vec3 to, float radius, int most_effort) {
    ways_of(world).surveyed_at.reset();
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
    for (const auto& [name, spawn] : entities_of_kind(world, "spawn"))
        add_island_at(world.registry.get<Transform>(spawn).now.position);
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
