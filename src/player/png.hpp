#pragma once

#include "core/file.hpp"
#include "render/renderer.hpp"

namespace murk {

enum class PngAlpha { Dropped, Kept };

Bytes encode_png(const Picture& picture, PngAlpha alpha);
/// Without its alpha.
void write_png(const Path& path, const Picture& picture);

}  // namespace murk
