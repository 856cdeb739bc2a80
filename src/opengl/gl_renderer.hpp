// The renderer for a GPU. All here needs an OpenGL 4.1 core context that stays current.
#pragma once

#include "render/renderer.hpp"

namespace murk {

using FindGlFunction = void* (*)(const char* name);

/// The renderer throws std::runtime_error, here or in a later frame, for what the driver refuses.
std::unique_ptr<Renderer> make_gl_renderer(FindGlFunction find);

/// Whether the driver itself draws on the processor, as Mesa's llvmpipe does.
bool gl_driver_lacks_gpu(FindGlFunction find);

}  // namespace murk
