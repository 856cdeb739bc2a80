#include "game/navigation/routes.hpp"

#include "core/format.hpp"
#include "game/mechanism/door.hpp"

namespace murk {
namespace {

/// Kept with the world.
struct Ways {
    std::vector<Pathfinder> finders;
    std::vector<Entity> doors;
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

}  // namespace

const Route* plan_route(World& world, Vec3 from, Vec3 to, float radius, int most_effort) {
    entt::registry& registry = world.registry;
    if (!registry.ctx().contains<Ways>()) registry.ctx().emplace<Ways>(unpack_ways(world));
    Ways& ways = registry.ctx().get<Ways>();
    if (ways.finders.empty()) return nullptr;
    const auto wide_enough =
        std::find_if(ways.finders.begin(), ways.finders.end() - 1,
                     [&](const Pathfinder& finder) { return finder.size().radius >= radius; });
    const auto is_shut = [&](std::int32_t index) {
        constexpr float passable = 0.7f;
        const Entity entity = ways.doors[index];
        const Door* door = registry.valid(entity) ? registry.try_get<Door>(entity) : nullptr;
        return door != nullptr && door->progress < passable;
    };
    return wide_enough->find(from, to, std::cref(is_shut), most_effort);
}

std::optional<Route> find_route(World& world, Vec3 from, Vec3 to, float radius, int most_effort) {
    const Route* route = plan_route(world, from, to, radius, most_effort);
    return route != nullptr ? std::optional{*route} : std::nullopt;
}

}  // namespace murk
