// The renderer that needs no GPU and no library. Its pictures are the same, to the bit, from every
// compiler and processor.
#pragma once

#include <functional>

#include "core/pixel_buffer.hpp"
#include "render/renderer.hpp"

namespace murk {

/// `draw` calls `window` for pixels of the size that it was given. `capture` does not need it.
std::unique_ptr<Renderer> make_software_renderer(std::function<PixelBuffer()> window = {});

}  // namespace murk
