#include "player/display.hpp"

#include <utility>

#include "opengl/gl_renderer.hpp"
#include "player/offscreen_renderer.hpp"
#include "software/software_renderer.hpp"

namespace murk {

Display::Display(const std::string& title, const WindowSettings& settings,
                 const std::string& without_display)
    : settings_(settings),
      window_(Window::open(title, {settings.width, settings.height}, without_display)) {
    choose_renderer();
    window_.set_fullscreen(settings.fullscreen);
}

void Display::follow(const WindowSettings& settings) {
    const WindowSettings before = std::exchange(settings_, settings);
    if (settings.renderer != before.renderer) choose_renderer();
    if (settings.fullscreen != before.fullscreen) window_.set_fullscreen(settings.fullscreen);
    if (settings.width != before.width || settings.height != before.height)
        window_.set_size({settings.width, settings.height});
    if (settings.vsync != before.vsync) window_.set_vsync(settings.vsync);
}

/// Calls `work` with the settings at the window's present size.
template <class Work>
auto Display::with_fallback(Work&& work) {
    const auto attempt = [&] {
        WindowSettings sized = settings_;
        sized.width = window_.pixel_size().x;
        sized.height = window_.pixel_size().y;
        return work(sized);
    };
    try {
        return attempt();
    } catch (const std::runtime_error& failure) {
        if (!window_.has_opengl()) throw;
        log_opengl_failure(failure);
        use_software();
        window_.reveal();
        return attempt();
    }
}

void Display::show(const Frame& frame) {
    with_fallback([&](const WindowSettings& sized) { renderer_->draw(frame, sized); });
    window_.present();
}

Picture Display::capture(const Frame& frame) {
    return with_fallback([&](const WindowSettings& sized) {
        return renderer_->capture(frame, Stage::Screen, sized);
    });
}

void Display::choose_renderer() {
    const bool is_auto = settings_.renderer == RendererChoice::Auto;
    // Loading a driver only to learn that it has no GPU would double the time to launch.
    bool opengl = is_auto ? may_have_gpu() : settings_.renderer == RendererChoice::OpenGl;
    try {
        if (opengl) {
            renderer_.reset();
            window_.set_opengl(true);
            opengl = !is_auto || !gl_driver_lacks_gpu(Window::find_gl_function);
        }
        if (opengl) renderer_ = make_gl_renderer(Window::find_gl_function);
    } catch (const std::runtime_error& failure) {
        log_opengl_failure(failure);
        opengl = false;
    }
    if (!opengl) use_software();
    window_.set_vsync(settings_.vsync);
    window_.reveal();
}

void Display::use_software() {
    // An OpenGL renderer must go before its context does.
    renderer_ = make_software_renderer([this] { return window_.pixels(); });
    window_.set_opengl(false);
}

}  // namespace murk
