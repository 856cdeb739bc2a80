#include "platform/window.hpp"

#include <SDL.h>

#include <vector>

#include "core/format.hpp"
#include "platform/muted_stderr.hpp"

#ifdef MURK_SANITIZE
// Keeps the graphics driver loaded. Once it is gone, all that its globals held looks like a leak.
extern "C" int dlclose(void* /*library*/) noexcept {
    return 0;
}

// D-Bus, which SDL asks to keep the screen awake, leaks a buffer of its own when there is no bus.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libdbus-1.so\n";
}
#endif

namespace murk {

struct Window::Handles {
    SDL_Window* window = nullptr;
    SDL_GLContext context = nullptr;

    Handles() = default;
    Handles(const Handles&) = delete;
    Handles& operator=(const Handles&) = delete;
    ~Handles() {
        if (context != nullptr) SDL_GL_DeleteContext(context);
        if (window != nullptr) SDL_DestroyWindow(window);
        SDL_VideoQuit();
    }

    bool create(const char* title, IVec2 size, Uint32 flags) {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 4);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 1);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
        SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
        SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
        SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
        window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                                  size.y, SDL_WINDOW_OPENGL | flags);
        if (window != nullptr) context = SDL_GL_CreateContext(window);
        return context != nullptr;
    }
};

namespace {

PlatformError no_opengl(const std::string& reason) {
    return PlatformError{format_text(
        "OpenGL 4.1 is not available ({}). Update the graphics driver, or install Mesa (on Debian, "
        "libgl1-mesa-dri and libegl1) and set LIBGL_ALWAYS_SOFTWARE=1 to draw with no GPU. "
        "Checking, building, and replaying with no pictures all work without OpenGL",
        reason)};
}

/// SDL falls back on drivers that show nothing. Only someone who asks for one wants that.
bool shows_nothing() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return (driver == "offscreen" || driver == "dummy" || driver == "evdev") &&
           SDL_getenv("SDL_VIDEODRIVER") == nullptr;
}

bool start_video(const char* driver) {
    const MutedStderr muted;
    return SDL_VideoInit(driver) == 0;
}

IVec2 fitted_to_display(IVec2 size, int display) {
    SDL_Rect room{};
    if (SDL_GetDisplayUsableBounds(display, &room) != 0 || room.w <= 0 || room.h <= 0) return size;
    if (size.x > room.w) size = {room.w, size.y * room.w / size.x};
    if (size.y > room.h) size = {size.x * room.h / size.y, room.h};
    return glm::max(size, 1);
}

}  // namespace

Window Window::open(const std::string& title, IVec2 size, const std::string& without_display) {
    auto handles = std::make_unique<Handles>();
    if (!start_video(nullptr) || shows_nothing()) {
        throw PlatformError{"there is no display to open a window on. " + without_display};
    }
    if (!handles->create(title.c_str(), fitted_to_display(size, 0),
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI)) {
        throw no_opengl(SDL_GetError());
    }
    SDL_StopTextInput();
    return Window{std::move(handles)};
}

Window Window::offscreen() {
    // Ctrl-C must end a long replay, which never looks at SDL's events.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // Each is named, since with sdl2-compat no name means the last one that was tried.
    std::vector<const char*> drivers{"offscreen"};
    for (int i = 0; i < SDL_GetNumVideoDrivers(); ++i) drivers.push_back(SDL_GetVideoDriver(i));
    std::string reason;
    for (const char* driver : drivers) {
        auto handles = std::make_unique<Handles>();
        if (start_video(driver) && handles->create("Murk", {16, 16}, SDL_WINDOW_HIDDEN)) {
            return Window{std::move(handles)};
        }
        if (reason.empty()) reason = SDL_GetError();
    }
    throw no_opengl(reason);
}

Window::Window(std::unique_ptr<Handles> handles) : handles_(std::move(handles)) {}
Window::Window(Window&&) noexcept = default;
Window::~Window() = default;

void* Window::find_gl_function(const char* name) {
    return SDL_GL_GetProcAddress(name);
}

IVec2 Window::pixel_size() const {
    IVec2 size;
    SDL_GL_GetDrawableSize(handles_->window, &size.x, &size.y);
    return size;
}

IVec2 Window::pointer() const {
    IVec2 place, size;
    SDL_GetMouseState(&place.x, &place.y);
    SDL_GetWindowSize(handles_->window, &size.x, &size.y);
    return place * pixel_size() / glm::max(size, 1);
}

bool Window::is_minimised() const {
    return (SDL_GetWindowFlags(handles_->window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

bool Window::has_focus() const {
    return (SDL_GetWindowFlags(handles_->window) & SDL_WINDOW_INPUT_FOCUS) != 0;
}

bool Window::is_fullscreen() const {
    return (SDL_GetWindowFlags(handles_->window) & SDL_WINDOW_FULLSCREEN) != 0;
}

int Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handles_->window), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

void Window::set_size(IVec2 size) {
    const int display = std::max(SDL_GetWindowDisplayIndex(handles_->window), 0);
    const IVec2 fitted = fitted_to_display(size, display);
    const auto centred = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(display));
    SDL_SetWindowSize(handles_->window, fitted.x, fitted.y);
    SDL_SetWindowPosition(handles_->window, centred, centred);
}

void Window::set_fullscreen(bool fullscreen) {
    SDL_SetWindowFullscreen(handles_->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::set_vsync(bool vsync) {
    SDL_GL_SetSwapInterval(vsync ? 1 : 0);
}

void Window::set_pointer(Pointer pointer) {
    SDL_SetRelativeMouseMode(pointer == Pointer::Captured ? SDL_TRUE : SDL_FALSE);
    SDL_ShowCursor(pointer == Pointer::Shown ? SDL_ENABLE : SDL_DISABLE);
}

void Window::present() {
    SDL_GL_SwapWindow(handles_->window);
}

}  // namespace murk
