// Baked light from lamps that have a condition.
#pragma once

#include "game/world/world.hpp"

namespace murk {

/// Works out how bright the lamps of each condition are shown. Returns true if any has changed.
bool update_light_levels(World& world);

/// Tests whether the scenery of a condition is drawn just now.
bool is_shown(const World& world, std::uint32_t condition);

/// Colours the mesh's switched vertices in `vertices`, which are its own or a copy of them.
/// `levels` has one for each of the level's conditions.
void switch_light(const Mesh& mesh, std::span<const float> levels, std::span<Vertex> vertices);

/// Returns a chunk's mesh, which is lit again if its lamps have changed since it was last drawn.
const Mesh& lit_mesh(const ChunkStream::Loaded& chunk, std::span<const float> levels);

}  // namespace murk
