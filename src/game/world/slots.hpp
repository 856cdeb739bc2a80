// Creates, indexes and orders entities. A slot decides an entity's place in every view and its
// collision owner tag. Results depend on both, so slots follow only from what a save holds.
#pragma once

#include <set>

#include "game/world/world.hpp"

namespace murk {

inline constexpr std::size_t most_entities = 20'000;

/// Returns how many more entities the level can hold.
std::size_t room_for_entities(const World& world);

/// Creates an entity in `slot` if that is free, and otherwise in the lowest free slot.
Entity create_entity(World& world, std::optional<std::uint32_t> slot = {});
void destroy_entity(World& world, Entity entity);

/// Sorts the pools so that every view runs from the highest slot down. Components move.
void order_entities(World& world);

/// Returns `wanted`, or if that is empty an unused name such as "enemy#3".
std::string claim_name(World& world, const std::string& kind, const std::string& wanted);
/// Indexes a new entity by its name, kind and script, which never change afterwards.
void list_name(World& world, Entity entity);
using NamedEntities = std::set<std::pair<std::string, Entity>>;
/// Returns the entities that have this kind or this `script`.
const NamedEntities& entities_of_kind(const World& world, std::string_view kind);
/// How many names have been made up.
std::uint64_t& names_made(World& world);

}  // namespace murk
