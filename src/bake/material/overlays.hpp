#pragma once

#include "bake/light/occluders.hpp"

namespace murk {

/// Finds the faces that lie just over others, as a rug or a poster does, and gives them copies of
/// their materials that are overlays.
void mark_overlays(Surface& surface, const Occluders& occluders,
                   std::vector<BakedMaterial>& materials);
/// The same for a level with no lights, where occluders of every face would double the bake's time.
void mark_overlays(Surface& surface, std::vector<BakedMaterial>& materials);

}  // namespace murk
