#include "game/world/entities.hpp"

#include <algorithm>
#include <cassert>

#include "core/format.hpp"

namespace murk {
namespace {

/// Calls `visit` with each list of `by_kind` that the entity belongs in.
template <class Visit>
void visit_kind_lists(World& world, const Identity& identity, Visit visit) {
    auto& by_kind = world.index.by_kind;
    visit(by_kind[identity.kind]);
    if (const std::string script = get_text(identity.parameters, "script"); !script.empty())
        visit(by_kind[script]);
}

}  // namespace

std::size_t room_for_entities(const World& world) {
    return most_entities - std::min(world.registry.view<Identity>().size(), most_entities);
}

Entity create_entity(World& world, std::optional<std::uint32_t> slot) {
    if (!slot || *slot > 2 * most_entities || world.entity_of(*slot) != no_entity) {
        std::uint32_t& lowest = world.index.taken_below;
        while (world.entity_of(lowest) != no_entity) ++lowest;
        slot = lowest;
    }
    using Traits = entt::entt_traits<Entity>;
    // EnTT gives a slot that has never been used the tombstone's version.
    const auto version = world.registry.current(Entity{*slot});
    const bool used = version != Traits::to_version(entt::tombstone);
    const Entity entity = world.registry.create(Traits::construct(*slot, used ? version : 0));
    assert(owner_of(entity) == *slot && "a slot is the owner tag that a save holds");
    world.registry.emplace<Awake>(entity);
    return entity;
}

void destroy_entity(World& world, Entity entity) {
    std::uint32_t& lowest = world.index.taken_below;
    lowest = std::min(lowest, owner_of(entity));
    for (auto& [type, size] : world.index.ordered_sizes) size = 0;
    auto& by_name = world.index.by_name;
    const Identity& identity = world.identity_of(entity);
    visit_kind_lists(world, identity, [&](NamedEntities& list) {
        list.erase({identity.name, entity});
    });
    auto listed = by_name.lower_bound(identity.name);
    assert(listed != by_name.end() && listed->first == identity.name && "every entity is indexed");
    while (listed->second != entity) ++listed;
    by_name.erase(listed);
    world.registry.destroy(entity);
}

void sort_entities(World& world) {
    const auto higher = [](Entity a, Entity b) { return owner_of(a) > owner_of(b); };
    const std::size_t awake = world.registry.storage<Awake>().size();
    for (auto [type, pool] : world.registry.storage()) {
        // A pool larger than the awake set rarely changes, so it is sorted only if its size has.
        if (pool.size() > awake &&
            std::exchange(world.index.ordered_sizes[type], pool.size()) == pool.size())
            continue;
        if (!std::is_sorted(pool.begin(), pool.end(), higher)) pool.sort(higher);
    }
}

std::string claim_name(World& world, const std::string& kind, const std::string& wanted) {
    if (!wanted.empty()) return wanted;
    while (true) {
        std::string name = format_text("{}#{}", kind, ++world.index.names_made);
        if (world.find(name) == no_entity) return name;
    }
}

void list_name(World& world, Entity entity) {
    const Identity& identity = world.identity_of(entity);
    world.index.by_name.emplace(identity.name, entity);
    visit_kind_lists(world, identity,
                     [&](NamedEntities& list) { list.emplace(identity.name, entity); });
}

const NamedEntities& entities_of_kind(const World& world, std::string_view kind) {
    static const NamedEntities none;
    const auto& by_kind = world.index.by_kind;
    const auto found = by_kind.find(kind);
    return found != by_kind.end() ? found->second : none;
}

Entity World::find(std::string_view name) const {
    const auto& by_name = index.by_name;
    const auto found = by_name.lower_bound(name);
    return found != by_name.end() && found->first == name ? found->second : no_entity;
}

void serialize_entity(Archive archive, std::string_view key, World& world, Entity& entity) {
    assert(std::ranges::count(entity_keys, key) == 1);
    std::string name = world.registry.valid(entity) ? world.identity_of(entity).name : "";
    archive(key, name);
    if (archive.is_reading()) entity = name.empty() ? no_entity : world.find(name);
}

}  // namespace murk
