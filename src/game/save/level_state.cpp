#include "game/save/level_state.hpp"

#include <algorithm>
#include <set>

#include "asset/entity_kinds.hpp"
#include "game/save/entity_state.hpp"
#include "game/save/references.hpp"
#include "game/save/surroundings.hpp"
#include "game/save/values.hpp"
#include "game/world/blockers.hpp"
#include "game/world/kinds.hpp"
#include "game/world/slots.hpp"

namespace murk {
namespace {

/// The hash of each aspect of an entity of the level, before any play.
struct AsBuilt {
    std::vector<std::uint64_t> aspects;
};

/// An entity, and what the save says of it.
using SavedEntity = std::pair<Entity, const Datum*>;

std::uint64_t hash_of(const Aspect& aspect, World& world, Entity entity) {
    std::uint64_t hash = 0;
    aspect.keep(Ledger::hashing(hash), world, entity);
    return hash;
}

/// Of all but its name, by which it is known again if that changes.
std::uint64_t likeness_of(const PlacedEntity& placed) {
    const Vec3 at = placed.placement.position;
    std::string text = placed.kind + ' ' + as_text(std::vector<double>{at.x, at.y, at.z});
    for (const auto& [key, value] : placed.parameters) text += ' ' + key + '=' + as_text(value);
    return hash_bytes(bytes_of(text));
}

void keep_origin(Ledger ledger, PlacedEntity& placed, std::uint32_t& slot) {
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

void write_origin(Datum& record, const PlacedEntity& placed) {
    const Ledger ledger = Ledger::writing(record);
    std::string kind = placed.kind;
    Placement home = placed.placement;
    std::uint64_t likeness = likeness_of(placed);
    ledger("kind", kind);
    ledger("home", home);
    keep_bits(ledger, "likeness", likeness);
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

/// The name that each of the level's entities had in the save, or "" for one that is new.
std::vector<std::string_view> former_names(const Level& level, const Datum::Table& records) {
    std::vector<std::string_view> names(level.entities.size());
    std::set<std::string_view> claimed;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const PlacedEntity& placed = level.entities[i];
        const auto found = records.find(placed.name);
        if (found != records.end() && text_in(part_of(found->second, "kind")) == placed.kind)
            claimed.insert(names[i] = found->first);
    }
    std::multimap<std::uint64_t, std::string_view> lost;
    for (const auto& [name, record] : records) {
        std::uint64_t likeness = 0;
        keep_bits(Ledger::reading(record), "likeness", likeness);
        if (!claimed.contains(name)) lost.emplace(likeness, name);
    }
    for (std::size_t i = 0; i < names.size() && !lost.empty(); ++i) {
        if (!names[i].empty()) continue;
        if (const auto alike = lost.extract(likeness_of(level.entities[i])))
            names[i] = alike.mapped();
    }
    return names;
}

void find_placed(const Datum::Table& records, World& world, std::vector<SavedEntity>& found) {
    const Level& level = *world.level;
    std::vector<Entity> entities(level.entities.size(), no_entity);
    for (const auto [entity, identity] : world.registry.view<Identity>().each()) {
        if (identity.placed != nullptr) entities[identity.placed - level.entities.data()] = entity;
    }
    const std::vector<std::string_view> names = former_names(level, records);
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (names[i].empty() || entities[i] == no_entity) continue;
        const auto& [name, record] = *records.find(names[i]);
        if (name != level.entities[i].name)
            world.registry.ctx().emplace<Renamings>().now_called[name] = level.entities[i].name;
        bool removed = false;
        Ledger::reading(record)("removed", removed);
        if (removed) {
            remove_entity(world, entities[i]);
        } else {
            found.emplace_back(entities[i], &record);
        }
    }
}

void remake(const Datum::Table& records, World& world, std::vector<SavedEntity>& found) {
    std::set<std::string> taken;
    for (const auto [entity, identity] : world.registry.view<Identity>().each())
        taken.insert(identity.name);
    for (const auto& [name, record] : records) {
        PlacedEntity placed{.name = name};
        std::uint32_t slot = 0;
        keep_origin(Ledger::reading(record), placed, slot);
        placed.placement = within_reason(placed.placement);
        if (is_mechanism(placed.kind) || taken.contains(name) || found.size() >= most_entities)
            continue;
        // One of a kind that the game no longer has is left out.
        const Datum* held = &record;
        Problems{}.attempt([&] { found.emplace_back(spawn_placed(world, placed, slot), held); });
    }
}

/// Whether the maker has moved an entity that had itself stayed where it was put.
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
    // Metres. A walker settles on to the floor, and may be jostled.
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
            keep_origin(Ledger::writing(record), origin, slot);
            write_aspects(record, world, entity);
        } else if (identity.placed != nullptr) {
            present.insert(identity.placed);
            write_aspects(place_for(placed, identity.placed->name), world, entity);
        }
    }
    for (const PlacedEntity& origin : world.level->entities) {
        Datum& record = place_for(placed, origin.name);
        write_origin(record, origin);
        if (!present.contains(&origin)) place_for(record, "removed").value = true;
    }
    write_aspects(place_for(saved, "player"), world, world.player);
    return saved;
}

void read_level(const Datum& saved, World& world) {
    std::vector<SavedEntity> found{{world.player, &part_of(saved, "player")}};
    // All exist before any is read, since one may name another.
    find_placed(table_in(part_of(saved, "placed")), world, found);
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
    // A sum, since between ticks the entities may be in any order.
    for (const auto [entity, identity] : world.registry.view<Identity>().each()) {
        std::uint64_t own = hash_bytes(bytes_of(identity.name));
        for (const Aspect& aspect : entity_aspects())
            aspect.keep(Ledger::hashing(own), world, entity);
        hash += Random{own}.next();
    }
}

}  // namespace murk
