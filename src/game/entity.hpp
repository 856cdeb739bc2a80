#pragma once

#include <entt/entity/entity.hpp>

namespace murk {

/// Checked: an id whose entity has gone never names a later one.
using Entity = entt::entity;
inline constexpr Entity no_entity = entt::null;

}  // namespace murk
