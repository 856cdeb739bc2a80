// An entity's slot is its place in every view and its owner tag in the collision world. Results
// depend on both, so they follow from what a save holds and never from what happened before it.
#pragma once

#include <set>

#include "game/world/world.hpp"

namespace murk {

inline constexpr std::size_t most_entities = 20'000;

/// How many more the level can hold.
std::size_t room_for_entities(const World& world);

/// In `slot` if that is free, and otherwise in the lowest that is.
Entity create_entity(World& world, std::optional<std::uint32_t> slot = {});
void destroy_entity(World& world, Entity entity);

/// Makes every view run from the highest slot to the lowest. It moves components.
void order_entities(World& world);

/// A name that nothing in the level has: `wanted`, or if that is empty one such as "enemy#3".
std::string claim_name(World& world, const std::string& kind, const std::string& wanted);
/// For `World::find` and `entities_of_kind`. Call it as soon as the entity has its Identity, whose
/// name, kind and script never change.
void list_name(World& world, Entity entity);
using NamedEntities = std::set<std::pair<std::string, Entity>>;
/// Those of that kind, or with that `script`.
const NamedEntities& entities_of_kind(const World& world, std::string_view kind);
/// How many names have been made up.
std::uint64_t& names_made(World& world);

}  // namespace murk
