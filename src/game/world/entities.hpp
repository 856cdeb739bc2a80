// Creates, indexes and orders entities. A slot decides an entity's place in every view and its
// collision owner tag. Results depend on both, so slots follow only from what a save holds.
#pragma once

#include "core/archive.hpp"
#include "game/world/world.hpp"

namespace murk {

inline constexpr std::size_t most_entities = 20'000;

/// Returns how many more entities the level can hold.
std::size_t room_for_entities(const World& world);

/// Creates an entity in `slot` if that is free, and otherwise in the lowest free slot.
Entity create_entity(World& world, std::optional<std::uint32_t> slot = {});
void destroy_entity(World& world, Entity entity);

/// Sorts the pools so that every view runs from the highest slot down. Components move.
void sort_entities(World& world);

/// Returns `wanted`, or if that is empty an unused name such as "enemy#3".
std::string claim_name(World& world, const std::string& kind, const std::string& wanted);
/// Indexes a new entity by its name, kind and script, which never change afterwards.
void list_name(World& world, Entity entity);
/// Returns the entities that have this kind or this `script`.
const NamedEntities& entities_of_kind(const World& world, std::string_view kind);

/// Lists every key given to `serialize_entity`, so that a rename can find them all in a save.
inline constexpr std::array<std::string_view, 6> entity_keys{"entity", "holder", "mark",
                                                             "source", "target", "vehicle"};

/// Saves a reference by name. It reads back as `no_entity` if the level no longer has that name.
void serialize_entity(Archive archive, std::string_view key, World& world, Entity& entity);

/// Makes a script's hook answer the use key for this entity.
inline Usable& use_by_script(World& world, Entity entity) {
    // A marker has no volume of its own, so the player would have nothing to reach for.
    (void)world.registry.get_or_emplace<Volume>(entity, marker_box);
    Usable& usable = world.registry.get_or_emplace<Usable>(entity);
    usable.by_script = true;
    return usable;
}

}  // namespace murk
