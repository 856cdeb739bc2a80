// The keys of particles.toml, and the names of effects.
#pragma once

#include <array>

#include "asset/schema/key.hpp"
#include "asset/sheets.hpp"

namespace murk {

inline constexpr std::array<std::string_view, 13> built_in_effects{
    "flame", "embers", "mist",  "splash", "blood",     "dust",  "sparks",
    "slime", "fire",   "frost", "venom",  "splinters", "shards"};

/// The most particles of one style that an emitter or a burst has at once.
inline constexpr int most_particles = 1000;

const Schema& particle_keys();

/// Makes a key that names an effect. Its `choices` are the built-in ones.
KeySpec effect_key(const char* name, const char* usual, const char* help);

/// Effects are named in any letter case. This allocates nothing.
bool is_same_effect(std::string_view one, std::string_view other);

/// Returns "" if `name` is built in or among `own`, and otherwise a message that suggests a name.
std::string fault_in_effect(const Sheets& own, std::string_view name);

}  // namespace murk
