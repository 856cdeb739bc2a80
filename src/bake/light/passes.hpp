// The passes that light a surface, in order.
#pragma once

#include "asset/light.hpp"
#include "bake/light/lighting.hpp"
#include "bake/light/occluders.hpp"

namespace murk {

/// A vertex has one colour, but the two sides of a wall need two. Opaque double-sided faces whose
/// backs are in use become pairs of single-sided ones; the insides of crates and the underside of
/// the ground are spared the cost. `eyes` are places that the player is known to look from.
void add_backs(Surface& surface, std::vector<BakedMaterial>& materials, Occluders& occluders,
               const std::vector<Light>& lights, const std::vector<Vec3>& eyes);

/// Halves faces whose corners alone would show their light wrongly, the most glaring first, until
/// their edges are down to `shortest_edge` or about `budget` faces have been added.
void refine_for_light(Surface& surface, const Lighting& lighting, float shortest_edge,
                      std::size_t budget);

/// Splits edges where they pass under a wall from light into dark, so that none seeps through.
void cut_at_walls(Surface& surface, const Lighting& lighting);

/// Sets the light of every corner. Corners that meet smoothly get the very same light, whatever
/// their objects and materials, unless a wall stands between them. No face may be split after this.
void light_vertices(Surface& surface, const Lighting& lighting);

}  // namespace murk
