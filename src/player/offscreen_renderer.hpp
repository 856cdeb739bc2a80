#pragma once

#include <optional>

#include "platform/window.hpp"
#include "render/renderer.hpp"

namespace murk {

/// Draws pictures with no window: in software, unless OpenGL is asked for and works.
class OffscreenRenderer {
public:
    explicit OffscreenRenderer(RendererChoice choice);

    Picture capture(const Frame& frame, Stage stage, const WindowSettings& window);

private:
    void fall_back(const std::exception& failure);

    std::optional<Window> context_;
    std::unique_ptr<Renderer> renderer_;
};

/// Says why OpenGL is not being used.
void log_opengl_failure(const std::exception& failure);

}  // namespace murk
