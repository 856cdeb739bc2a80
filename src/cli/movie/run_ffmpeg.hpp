// Has ffmpeg decode a maker's video, and compresses what it gives.
#pragma once

#include "import/movie/movie_encoder.hpp"

namespace murk {

/// MURK_FFMPEG, or else `ffmpeg` on PATH.
std::optional<Path> find_ffmpeg();
/// Says why `find_ffmpeg` found nothing, and what to do.
std::string how_to_get_ffmpeg();

/// Fits the video inside a picture of this shape, and shows its progress. `pulse` is called now and
/// then; it may throw, which stops ffmpeg. Any failure is a ContentError.
ConvertedMovie convert_video(const Path& ffmpeg, const Path& video, Aspect aspect,
                             const std::function<void()>& pulse);

}  // namespace murk
