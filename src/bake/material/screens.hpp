// Materials that show a camera.
#pragma once

#include "asset/level.hpp"
#include "core/problem.hpp"
#include "import/source_scene.hpp"

namespace murk {

/// Gives each screen's faces UVs that show a 4:3 picture upright and unstretched, and its material
/// the plain look of a screen that is off. A screen that an object asks for takes that object's
/// name.
void fit_screens(SourceScene& scene);

/// Tests whether any material or object names this camera as its `screen`.
bool is_shown_on_a_screen(const SourceScene& scene, const std::string& camera);

/// Makes the name of each screen's camera exact, since it may have been typed in any case.
void match_screen_cameras(std::vector<Material>& materials, const Level& level);

/// Reports each screen whose camera the level lacks.
void check_screen_cameras(const std::vector<Material>& materials, const Level& level,
                          Severity severity, const std::string& file, Problems& problems);

}  // namespace murk
