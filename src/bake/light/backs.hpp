#pragma once

#include "asset/light.hpp"
#include "bake/light/occluders.hpp"

namespace murk {

/// A vertex has one colour, but the two sides of a wall need two. Opaque double-sided faces whose
/// backs are in use become pairs of single-sided ones; the insides of crates and the underside of
/// the ground are spared the cost. `eyes` are places that the player is known to look from.
void add_backs(Surface& surface, std::vector<BakedMaterial>& materials, Occluders& occluders,
               const std::vector<Light>& lights, const std::vector<Vec3>& eyes);

}  // namespace murk
