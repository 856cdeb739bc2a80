#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include "core/math.hpp"

namespace murk {

/// The machine lacks something. The message says what, and what works without it.
struct PlatformError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A captured pointer is hidden and kept in the window, for looking around.
enum class Pointer { Shown, Hidden, Captured };

/// A window with a current OpenGL 4.1 core context. There can be only one at a time.
class Window {
public:
    /// `without_display` ends the message of the PlatformError thrown when there is no display.
    static Window open(const std::string& title, IVec2 size, const std::string& without_display);
    /// Never seen, and needs no display.
    static Window offscreen();

    Window(Window&&) noexcept;
    ~Window();

    static void* find_gl_function(const char* name);

    /// On a high-density display this is more than the size that was asked for.
    [[nodiscard]] IVec2 pixel_size() const;
    /// Where the mouse is, in those pixels.
    [[nodiscard]] IVec2 pointer() const;
    [[nodiscard]] bool is_minimised() const;
    [[nodiscard]] bool has_focus() const;
    [[nodiscard]] bool is_fullscreen() const;
    /// Hz; 60 when unknown.
    [[nodiscard]] int refresh_rate() const;

    /// No larger than fits on the display.
    void set_size(IVec2 size);
    void set_fullscreen(bool fullscreen);
    void set_vsync(bool vsync);
    void set_pointer(Pointer pointer);
    void present();

private:
    struct Handles;
    explicit Window(std::unique_ptr<Handles> handles);

    std::unique_ptr<Handles> handles_;
};

}  // namespace murk
