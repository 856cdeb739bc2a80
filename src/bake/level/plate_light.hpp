// Gives a level what the exporter found out about the light and the mirrors in its plates.
#pragma once

#include "bake/level/flatten.hpp"

namespace murk {

/// Adds the bounced light, with any conditions that the level lacks for it.
void add_bounced_light(const SourcePlateLight& source, float exposure, Level& level);

/// Marks the mirrors whose reflections of the scenery are in the plates.
void mark_mirrors_in_plates(const SourcePlateLight& source, FlatLevel& flat);

}  // namespace murk
