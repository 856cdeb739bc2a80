// Fits a panning camera's view to the larger picture that it turns over.
#pragma once

#include "asset/camera.hpp"
#include "import/source_scene.hpp"

namespace murk {

struct Panning {
    PlatePan pan;
    IVec2 size;  // to keep the plate at
};

/// For a perspective camera with a picture. If Murk rendered that, it says how it lies. Any other
/// is as the camera's own lens sees it, so `camera` is then given a longer one.
Panning plan_panning(const SourceCamera& source, int columns, Camera& camera, const Place& place);

}  // namespace murk
