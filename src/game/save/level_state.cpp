#include "game/save/level_state.hpp"

#include <algorithm>
#include <set>

#include "asset/entity_kinds.hpp"
#include "game/save/entity_state.hpp"
#include "game/save/origin.hpp"
#include "game/save/surroundings.hpp"
#include "game/save/values.hpp"
#include "game/world/blockers.hpp"
#include "game/world/kinds.hpp"
#include "game/world/slots.hpp"

namespace murk {
namespace {

/// The hash of each section of a placed entity, before any play.
struct AsBuilt {
    std::vector<std::uint64_t> aspects;
};

/// An entity and its record in the save.
using SavedEntity = std::pair<Entity, const Datum*>;

std::uint64_t hash_of(const Aspect& aspect, World& world, Entity entity) {
    std::uint64_t hash = 0;
    aspect.keep(Ledger::hashing(hash), world, entity);
    return hash;
}

void keep_made(Ledger ledger, PlacedEntity& placed, std::uint32_t& slot) {
    ledger("kind", placed.kind);
    ledger("slot", slot);
    ledger("home", placed.placement);
    ledger("scale", placed.scale);
    bool has_volume = !placed.volume.empty();
    ledger("has_volume", has_volume);
    if (has_volume) {
        ledger("low", placed.volume.min);
        ledger("high", placed.volume.max);
    }
    keep_properties(ledger, "parameters", placed.parameters);
}

void write_aspects(Datum& record, World& world, Entity entity) {
    const auto* built = world.registry.try_get<AsBuilt>(entity);
    const std::span<const Aspect> aspects = entity_aspects();
    for (std::size_t i = 0; i < aspects.size(); ++i) {
        if (built != nullptr && built->aspects[i] == hash_of(aspects[i], world, entity)) continue;
        Datum state;
        aspects[i].keep(Ledger::writing(state), world, entity);
        if (!is_empty(state)) place_for(record, aspects[i].key) = std::move(state);
    }
}

void find_placed(const Datum::Table& records, World& world, std::vector<SavedEntity>& found) {
    const Level& level = *world.level;
    std::vector<Entity> entities(level.entities.size(), no_entity);
    for (const auto [entity, identity] : world.registry.view<Identity>().each()) {
        if (identity.placed != nullptr) entities[identity.placed - level.entities.data()] = entity;
    }
    for (std::size_t i = 0; i < entities.size(); ++i) {
        const auto named = records.find(level.entities[i].name);
        if (named == records.end() || entities[i] == no_entity) continue;
        const Datum& record = named->second;
        if (text_in(part_of(record, "kind")) != level.entities[i].kind) continue;
        bool removed = false;
        Ledger::reading(record)("removed", removed);
        if (removed) {
            remove_entity(world, entities[i]);
        } else {
            found.emplace_back(entities[i], &record);
        }
    }
}

/// Sets the version that the next entity in each free slot will have.
void reserve_ids(std::span<const Entity> ids, World& world) {
    entt::registry& registry = world.registry;
    for (const Entity id : ids) {
        if (id != no_entity && world.entity_of(owner_of(id)) == no_entity)
            registry.destroy(registry.create(id), entt::to_version(id));
    }
}

void remake(const Datum::Table& records, World& world, std::vector<SavedEntity>& found) {
    std::set<std::string> taken;
    for (const auto [entity, identity] : world.registry.view<Identity>().each())
        taken.insert(identity.name);
    for (const auto& [name, record] : records) {
        PlacedEntity placed{.name = name};
        std::uint32_t slot = 0;
        keep_made(Ledger::reading(record), placed, slot);
        placed.placement = within_reason(placed.placement);
        if (is_mechanism(placed.kind) || taken.contains(name) || found.size() >= most_entities)
            continue;
        // An entity of a kind that the game no longer has is left out.
        const Datum* held = &record;
        Problems{}.attempt([&] { found.emplace_back(spawn_placed(world, placed, slot), held); });
    }
}

/// Is true if the maker has moved an entity that had itself stayed where it was put.
bool follows_the_maker(const Identity& identity, const Datum& record) {
    if (identity.placed == nullptr) return false;
    Placement home = identity.placed->placement;
    Ledger::reading(record)("home", home);
    if (home.position == identity.placed->placement.position &&
        home.rotation == identity.placed->placement.rotation) {
        return false;
    }
    Placement place = home;
    Ledger::reading(record)("place", place);
    // A walker settles on to the floor and may be jostled, so this many metres are allowed.
    constexpr float stirred = 0.25f;
    return glm::length(horizontal(place.position - home.position)) < stirred;
}

void read_aspects(const Datum& record, World& world, Entity entity) {
    const bool follows = follows_the_maker(world.registry.get<Identity>(entity), record);
    for (const Aspect& aspect : entity_aspects()) {
        const Datum& state = part_of(record, aspect.key);
        if (is_empty(state) || (follows && aspect.says_where)) continue;
        if (world.registry.valid(entity)) aspect.keep(Ledger::reading(state), world, entity);
    }
}

}  // namespace

void note_as_built(World& world) {
    note_usual_music(world);
    for (const auto [entity, identity] : world.registry.view<Identity>().each()) {
        if (identity.placed == nullptr) continue;
        AsBuilt built;
        for (const Aspect& aspect : entity_aspects())
            built.aspects.push_back(hash_of(aspect, world, entity));
        world.registry.emplace<AsBuilt>(entity, std::move(built));
    }
}

Datum write_level(World& world) {
    Datum saved;
    keep_surroundings(Ledger::writing(saved), world);
    Ledger::writing(saved)("eye", world.eye.now);
    Datum& placed = place_for(saved, "placed");
    std::set<const PlacedEntity*> present;
    for (const auto [entity, identity] : world.registry.view<Identity>().each()) {
        if (const auto* made = world.registry.try_get<Made>(entity)) {
            Datum& record = place_for(place_for(saved, "made"), identity.name);
            PlacedEntity origin{identity.kind, identity.name, made->placement,
                                made->scale,   made->volume,  identity.parameters};
            std::uint32_t slot = owner_of(entity);
            keep_made(Ledger::writing(record), origin, slot);
            write_aspects(record, world, entity);
        } else if (identity.placed != nullptr) {
            present.insert(identity.placed);
            write_aspects(place_for(placed, identity.placed->name), world, entity);
        }
    }
    for (const PlacedEntity& origin : world.level->entities) {
        Datum& record = place_for(placed, origin.name);
        write_origin(record, origin_of(origin, world.content.info()));
        if (!present.contains(&origin)) place_for(record, "removed").value = true;
    }
    write_aspects(place_for(saved, "player"), world, world.player);
    return saved;
}

void read_level(const Datum& saved, World& world, std::span<const Entity> ids) {
    std::vector<SavedEntity> found{{world.player, &part_of(saved, "player")}};
    // All entities are created before any is read, since one may refer to another.
    find_placed(table_in(part_of(saved, "placed")), world, found);
    reserve_ids(ids, world);
    remake(table_in(part_of(saved, "made")), world, found);
    for (const auto& [entity, record] : found) {
        if (world.registry.valid(entity)) read_aspects(*record, world, entity);
    }
    keep_surroundings(Ledger::reading(saved), world);
    restore_view(saved, world);
    place_blockers(world);
    world.sounds.clear();
}

void hash_level(World& world, std::uint64_t& hash) {
    keep_surroundings(Ledger::hashing(hash), world);
    // The hashes are summed, since between ticks the entities may be in any order.
    for (const auto [entity, identity] : world.registry.view<Identity>().each()) {
        std::uint64_t own = hash_bytes(bytes_of(identity.name));
        for (const Aspect& aspect : entity_aspects())
            aspect.keep(Ledger::hashing(own), world, entity);
        hash += Random{own}.next();
    }
}

}  // namespace murk
