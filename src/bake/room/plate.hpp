#pragma once

#include "asset/camera.hpp"
#include "import/source_scene.hpp"

namespace murk {

/// The plate at `size` pixels. The source's width fills `columns` by 240; what is too tall is
/// cropped evenly, and what falls short leaves black bars. `source` must have a picture.
Plate fit_plate(const SourcePlate& source, IVec2 size, int columns = standard_columns);

}  // namespace murk
