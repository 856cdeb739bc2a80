// The maker's own effects, from particles.toml.
#pragma once

#include "asset/schema/particle_keys.hpp"
#include "game/particles/effects.hpp"
#include "game/world/world.hpp"

namespace murk {

/// Returns the maker's effect of that name, or else the built-in one. The styles last as long as
/// the World. Throws a ContentError for an unknown effect.
std::span<const ParticleStyle> styles_of(const World& world, std::string_view effect);

/// A save may name an effect that the game no longer has.
inline bool has_effect(const World& world, std::string_view effect) {
    return fault_in_effect(world.content.info().particles, effect).empty();
}

}  // namespace murk
