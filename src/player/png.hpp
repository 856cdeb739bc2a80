#pragma once

#include "core/file.hpp"
#include "render/renderer.hpp"

namespace murk {

void write_png(const Path& path, const Picture& picture);

}  // namespace murk
