#pragma once

#include "platform/window.hpp"
#include "render/renderer.hpp"

namespace murk {

/// A window and the renderer that `window.renderer` chooses for it. If OpenGL fails, at the start
/// or later, it carries on in software.
class Display {
public:
    /// `without_display` is as for Window::open.
    Display(const std::string& title, const WindowSettings& settings,
            const std::string& without_display);
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;

    /// Applies whatever differs from the last settings. That may leave the window blank.
    void follow(const WindowSettings& settings);

    void show(const Frame& frame);
    /// What `show` would put in the window.
    Picture capture(const Frame& frame);

    [[nodiscard]] Window& window() { return window_; }
    [[nodiscard]] const Window& window() const { return window_; }
    [[nodiscard]] DrawCounts last_counts() const { return renderer_->last_counts(); }
    [[nodiscard]] const MonitorMoments& held_monitors() const { return renderer_->held_monitors(); }

private:
    void choose_renderer();
    void use_software();
    template <class Work>
    auto with_fallback(Work&& work);

    WindowSettings settings_;
    Window window_;
    std::unique_ptr<Renderer> renderer_;
};

}  // namespace murk
