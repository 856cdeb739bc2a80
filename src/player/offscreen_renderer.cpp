#include "player/offscreen_renderer.hpp"

#include "core/format.hpp"
#include "core/log.hpp"
#include "opengl/gl_renderer.hpp"
#include "software/software_renderer.hpp"

namespace murk {

OffscreenRenderer::OffscreenRenderer(RendererChoice choice) {
    if (choice != RendererChoice::OpenGl) {
        renderer_ = make_software_renderer();
        return;
    }
    try {
        context_.emplace(Window::offscreen());
        renderer_ = make_gl_renderer(Window::find_gl_function);
    } catch (const std::runtime_error& failure) {
        fall_back(failure);
    }
}

Picture OffscreenRenderer::capture(const Frame& frame, Stage stage, const WindowSettings& window) {
    try {
        return renderer_->capture(frame, stage, window);
    } catch (const std::runtime_error& failure) {
        if (!context_) throw;
        fall_back(failure);
        return renderer_->capture(frame, stage, window);
    }
}

void OffscreenRenderer::fall_back(const std::exception& failure) {
    log_opengl_failure(failure);
    renderer_ = make_software_renderer();
    context_.reset();
}

void log_opengl_failure(const std::exception& failure) {
    log_line(format_text("warning: drawing in software, because {}", failure.what()));
}

}  // namespace murk
