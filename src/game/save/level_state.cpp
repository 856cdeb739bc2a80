#include "game/save/level_state.hpp"

#include <algorithm>
#include <set>

#include "game/base/values.hpp"
#include "game/movement/prop_colliders.hpp"
#include "game/save/fingerprint.hpp"
#include "game/spawning/spawning.hpp"
#include "game/world/entities.hpp"

namespace murk {
namespace {

/// An entity and its record in the save.
using SavedEntity = std::pair<Entity, const Datum*>;

std::uint64_t hash_of(const SaveSection& section, World& world, Entity entity) {
    std::uint64_t hash = 0;
    section.serialize(Archive::hashing(hash), world, entity);
    return hash;
}

void serialize_spawn_record(Archive archive, PlacedEntity& placed, std::uint32_t& slot) {
    archive("kind", placed.kind);
    archive("slot", slot);
    archive("home", placed.placement);
    archive("scale", placed.scale);
    bool has_volume = !placed.volume.empty();
    archive("has_volume", has_volume);
    if (has_volume) {
        archive("low", placed.volume.min);
        archive("high", placed.volume.max);
    }
    serialize_properties(archive, "parameters", placed.parameters);
}

void write_sections(Datum& record, World& world, Entity entity) {
    const std::vector<std::uint64_t>& initial = world.identity_of(entity).initial_hashes;
    const SaveSections sections = sections_of(world, entity);
    for (std::size_t i = 0; i < sections.size(); ++i) {
        if (!initial.empty() && initial[i] == hash_of(sections[i], world, entity)) continue;
        Datum state;
        sections[i].serialize(Archive::writing(state), world, entity);
        if (!is_empty(state)) make_child(record, sections[i].key) = std::move(state);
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
        if (text_in(child_of(record, "kind")) != level.entities[i].kind) continue;
        bool removed = false;
        Archive::reading(record)("removed", removed);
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

void respawn_saved(const Datum::Table& records, World& world, std::vector<SavedEntity>& found) {
    std::set<std::string> taken;
    for (const auto [entity, identity] : world.registry.view<Identity>().each())
        taken.insert(identity.name);
    for (const auto& [name, record] : records) {
        PlacedEntity placed{.name = name};
        std::uint32_t slot = 0;
        serialize_spawn_record(Archive::reading(record), placed, slot);
        placed.placement = sanitized(placed.placement);
        if (taken.contains(name) || found.size() >= most_entities) continue;
        // An entity of a kind that the game no longer has is left out.
        const Datum* held = &record;
        Problems{}.attempt([&] { found.emplace_back(respawn(world, placed, slot), held); });
    }
}

/// Is true if the maker has moved an entity that had itself stayed where it was put.
bool follows_level_edit(const Identity& identity, const Datum& record) {
    if (identity.placed == nullptr) return false;
    Placement home = identity.placed->placement;
    Archive::reading(record)("home", home);
    if (home == identity.placed->placement) return false;
    Placement place = home;
    Archive::reading(record)("place", place);
    // A walker settles on to the floor and may be jostled, so this many metres are allowed.
    constexpr float stirred = 0.25f;
    return glm::length(horizontal(place.position - home.position)) < stirred;
}

void read_sections(const Datum& record, World& world, Entity entity) {
    const bool follows = follows_level_edit(world.identity_of(entity), record);
    for (const SaveSection& section : sections_of(world, entity)) {
        const Datum& state = child_of(record, section.key);
        if (is_empty(state) || (follows && section.holds_position)) continue;
        if (world.registry.valid(entity)) section.serialize(Archive::reading(state), world, entity);
    }
}

}  // namespace

void record_initial_state(World& world) {
    for (const auto [entity, identity] : world.registry.view<Identity>().each()) {
        if (identity.placed == nullptr) continue;
        for (const SaveSection& section : sections_of(world, entity))
            identity.initial_hashes.push_back(hash_of(section, world, entity));
    }
}

Datum write_level(World& world) {
    Datum saved;
    serialize_level_globals(Archive::writing(saved), world);
    Archive::writing(saved)("eye", world.eye.now);
    Datum& placed = make_child(saved, "placed");
    std::set<const PlacedEntity*> present;
    for (const auto [entity, identity] : world.registry.view<Identity>().each()) {
        if (const auto* made = world.registry.try_get<SpawnRecord>(entity)) {
            Datum& record = make_child(make_child(saved, "made"), identity.name);
            PlacedEntity origin{identity.kind, identity.name, made->placement,
                                made->scale,   made->volume,  identity.parameters};
            std::uint32_t slot = owner_of(entity);
            serialize_spawn_record(Archive::writing(record), origin, slot);
            write_sections(record, world, entity);
        } else if (identity.placed != nullptr) {
            present.insert(identity.placed);
            write_sections(make_child(placed, identity.placed->name), world, entity);
        }
    }
    for (const PlacedEntity& origin : world.level->entities) {
        Datum& record = make_child(placed, origin.name);
        write_fingerprint(record, fingerprint_of(origin, world.content.info()));
        if (!present.contains(&origin)) make_child(record, "removed").value = true;
    }
    write_sections(make_child(saved, "player"), world, world.player);
    return saved;
}

void read_level(const Datum& saved, World& world, std::span<const Entity> ids) {
    std::vector<SavedEntity> found{{world.player, &child_of(saved, "player")}};
    // All entities are created before any is read, since one may refer to another.
    find_placed(table_in(child_of(saved, "placed")), world, found);
    reserve_ids(ids, world);
    respawn_saved(table_in(child_of(saved, "made")), world, found);
    for (const auto& [entity, record] : found) {
        if (world.registry.valid(entity)) read_sections(*record, world, entity);
    }
    serialize_level_globals(Archive::reading(saved), world);
    restore_view(saved, world);
    place_prop_colliders(world);
    world.sounds.clear();
}

void hash_level(World& world, std::uint64_t& hash) {
    serialize_level_globals(Archive::hashing(hash), world);
    // The hashes are summed, since between ticks the entities may be in any order.
    for (const auto [entity, identity] : world.registry.view<Identity>().each()) {
        std::uint64_t own = hash_bytes(bytes_of(identity.name));
        for (const SaveSection& section : sections_of(world, entity))
            section.serialize(Archive::hashing(own), world, entity);
        hash += Random{own}.next();
    }
}

}  // namespace murk
