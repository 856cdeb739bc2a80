#include "game/world/slots.hpp"

#include <algorithm>
#include <map>

#include "core/format.hpp"

namespace murk {
namespace {

struct SlotBook {
    std::uint32_t taken_below = 0;
    std::uint64_t names_made = 0;
    std::multimap<std::string, Entity, std::less<>> by_name;
    std::map<std::string, NamedEntities, std::less<>> by_kind;  // and by script
    std::map<entt::id_type, std::size_t> ordered_sizes;  // of pools, since an entity last went
};

SlotBook& slot_book(World& world) {
    return world.registry.ctx().emplace<SlotBook>();
}

/// Calls `visit` with each list of `by_kind` that the entity belongs in.
template <class Visit>
void visit_kind_lists(World& world, const Identity& identity, Visit visit) {
    auto& by_kind = slot_book(world).by_kind;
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
        std::uint32_t& lowest = slot_book(world).taken_below;
        while (world.entity_of(lowest) != no_entity) ++lowest;
        slot = lowest;
    }
    using Traits = entt::entt_traits<Entity>;
    // EnTT gives a slot that has never been used the tombstone's version.
    const auto version = world.registry.current(Entity{*slot});
    const bool used = version != Traits::to_version(entt::tombstone);
    const Entity entity = world.registry.create(Traits::construct(*slot, used ? version : 0));
    world.registry.emplace<Awake>(entity);
    return entity;
}

void destroy_entity(World& world, Entity entity) {
    std::uint32_t& lowest = slot_book(world).taken_below;
    lowest = std::min(lowest, owner_of(entity));
    for (auto& [type, size] : slot_book(world).ordered_sizes) size = 0;
    auto& by_name = slot_book(world).by_name;
    const Identity& identity = world.registry.get<Identity>(entity);
    visit_kind_lists(world, identity, [&](NamedEntities& list) {
        list.erase({identity.name, entity});
    });
    auto listed = by_name.lower_bound(identity.name);
    while (listed->second != entity) ++listed;
    by_name.erase(listed);
    world.registry.destroy(entity);
}

void order_entities(World& world) {
    const auto higher = [](Entity a, Entity b) { return owner_of(a) > owner_of(b); };
    const std::size_t awake = world.registry.storage<Awake>().size();
    for (auto [type, pool] : world.registry.storage()) {
        // A pool larger than the awake set rarely changes, so it is sorted only if its size has.
        if (pool.size() > awake &&
            std::exchange(slot_book(world).ordered_sizes[type], pool.size()) == pool.size())
            continue;
        if (!std::is_sorted(pool.begin(), pool.end(), higher)) pool.sort(higher);
    }
}

std::string claim_name(World& world, const std::string& kind, const std::string& wanted) {
    SlotBook& book = slot_book(world);

    if (!wanted.empty()) return wanted;
    while (true) {
        std::string name = format_text("{}#{}", kind, ++book.names_made);
        if (world.find(name) == no_entity) return name;
    }
}

void list_name(World& world, Entity entity) {
    const Identity& identity = world.registry.get<Identity>(entity);
    slot_book(world).by_name.emplace(identity.name, entity);
    visit_kind_lists(world, identity,
                     [&](NamedEntities& list) { list.emplace(identity.name, entity); });
}

const NamedEntities& entities_of_kind(const World& world, std::string_view kind) {
    static const NamedEntities none;
    const auto& by_kind = world.registry.ctx().get<SlotBook>().by_kind;
    const auto found = by_kind.find(kind);
    return found != by_kind.end() ? found->second : none;
}

Entity World::find(std::string_view name) const {
    const auto& by_name = registry.ctx().get<SlotBook>().by_name;
    const auto found = by_name.lower_bound(name);
    return found != by_name.end() && found->first == name ? found->second : no_entity;
}

std::uint64_t& names_made(World& world) {
    return slot_book(world).names_made;
}

}  // namespace murk
