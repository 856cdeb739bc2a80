#pragma once

#include <functional>

#include "asset/settings.hpp"
#include "core/file.hpp"

namespace murk {

/// Returns the file in the game's `exported/` that holds this video as a ConvertedMovie. It runs
/// ffmpeg only if that is missing or out of date. `pulse` is as for `convert_video`.
Path export_movie(const Path& video, const Path& game_folder, Aspect aspect,
                  const std::function<void()>& pulse);

}  // namespace murk
