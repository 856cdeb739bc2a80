#pragma once

#include <entt/entity/entity.hpp>

namespace murk {

/// An entity's id. It has a version, so the id of a removed entity never names a later one.
using Entity = entt::entity;
inline constexpr Entity no_entity = entt::null;

}  // namespace murk
