#pragma once

#include "core/file.hpp"
#include "render/renderer.hpp"

namespace murk {

/// Gives it the number after the highest in `folder`, and returns its path. Throws a ContentError.
Path save_screenshot(const Path& folder, const Picture& picture);

}  // namespace murk
