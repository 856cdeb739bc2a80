#include "platform/window.hpp"

#include <SDL.h>

#include <filesystem>
#include <vector>

#include "core/format.hpp"
#include "platform/system.hpp"

#ifdef MURK_SANITIZE
// Keeps the graphics driver loaded. Once it is gone, all that its globals held looks like a leak.
extern "C" int dlclose(void* /*library*/) noexcept {
    return 0;
}

// D-Bus, which SDL asks to keep the screen awake, leaks a buffer of its own when there is no bus.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libdbus-1.so\n";
}

// Before Clang 17, LeakSanitizer crashes at exit if the graphics driver's thread-local block
// happens to lie 16 bytes into a page. That block is on the heap, so it is searched without this
// hook too.
extern "C" const char* __asan_default_options() {
    return "intercept_tls_get_addr=0";
}
#endif

namespace murk {

/// A window, with its context if it was made for OpenGL.
struct SdlWindow {
    std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window{nullptr, SDL_DestroyWindow};
    std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)> context{nullptr, SDL_GL_DeleteContext};
};

namespace {

/// It is hidden. Throws a PlatformError.
SdlWindow create_window(const char* title, IVec2 place, IVec2 size, Uint32 flags, bool opengl) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 4);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 1);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    flags |= SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (opengl) flags |= SDL_WINDOW_OPENGL;
    SdlWindow made;
    made.window.reset(SDL_CreateWindow(title, place.x, place.y, size.x, size.y, flags));
    if (made.window && opengl) made.context.reset(SDL_GL_CreateContext(made.window.get()));
    if (opengl && !made.context)
        throw PlatformError{format_text("OpenGL 4.1 is not available ({})", SDL_GetError())};
    if (!made.window)
        throw PlatformError{format_text("no window could be opened ({})", SDL_GetError())};
    return made;
}

SDL_Surface& surface_of(SDL_Window* window) {
    SDL_Surface* surface = SDL_GetWindowSurface(window);
    if (surface == nullptr)
        throw PlatformError{format_text("the window cannot be drawn in ({})", SDL_GetError())};
    return *surface;
}

IVec2 centred_on(int display) {
    return IVec2{static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(std::max(display, 0)))};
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

bool may_have_gpu() {
#ifdef __linux__
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator{"/dev/dri", missing}) {
        if (entry.path().filename().string().starts_with("renderD")) return true;
    }
    // NVIDIA's own driver and Windows' Linux subsystem may have no such node.
    return std::filesystem::exists("/dev/nvidiactl", missing) ||
           std::filesystem::exists("/dev/dxg", missing);
#else
    return true;
#endif
}

struct Window::Handles {
    SdlWindow sdl;
    IVec2 chosen_size;                    // which it returns to from filling the screen
    std::vector<std::uint8_t> converted;  // drawn in when the surface has some unusual format

    Handles() = default;
    Handles(const Handles&) = delete;
    Handles& operator=(const Handles&) = delete;
    ~Handles() {
        sdl.context.reset();
        sdl.window.reset();
        SDL_VideoQuit();
    }

    [[nodiscard]] SDL_Window* window() const { return sdl.window.get(); }
};

Window Window::open(const std::string& title, IVec2 size, const std::string& without_display) {
    auto handles = std::make_unique<Handles>();
    // On Windows too, a window's size is then in points and its picture in the display's pixels.
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    if (!start_video(nullptr) || shows_nothing()) {
        throw PlatformError{"there is no display to open a window on. " + without_display};
    }
    // Left alone, SDL shows pixels through OpenGL even where the system can take them directly.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (driver == "x11" || driver == "windows") SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    handles->chosen_size = fitted_to_display(size, 0);
    handles->sdl = create_window(title.c_str(), centred_on(0), handles->chosen_size, 0, false);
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
        if (!start_video(driver)) continue;
        try {
            handles->sdl = create_window("Murk", {0, 0}, {16, 16}, 0, true);
            return Window{std::move(handles)};
        } catch (const PlatformError& failure) {
            if (reason.empty()) reason = failure.what();
        }
    }
    throw PlatformError{reason.empty() ? "OpenGL 4.1 is not available with no display" : reason};
}

Window::Window(std::unique_ptr<Handles> handles) : handles_(std::move(handles)) {}
Window::Window(Window&&) noexcept = default;
Window::~Window() = default;

void Window::set_opengl(bool opengl) {
    if (opengl == has_opengl()) return;
    SDL_Window* old = handles_->window();
    const Uint32 fills =
        SDL_GetWindowFlags(old) & (SDL_WINDOW_FULLSCREEN_DESKTOP | SDL_WINDOW_MAXIMIZED);
    IVec2 place = centred_on(SDL_GetWindowDisplayIndex(old)), size = handles_->chosen_size;
    if (fills == 0) {
        SDL_GetWindowPosition(old, &place.x, &place.y);
        SDL_GetWindowSize(old, &size.x, &size.y);
    }
    SdlWindow next = create_window(SDL_GetWindowTitle(old), place, size, fills, opengl);
    std::swap(handles_->sdl, next);
}

bool Window::has_opengl() const {
    return handles_->sdl.context != nullptr;
}

PixelBuffer Window::pixels() {
    const SDL_Surface& surface = surface_of(handles_->window());
    const Uint32 format = surface.format->format;
    const bool blue_first = format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888;
    const IVec2 size{surface.w, surface.h};
    if (blue_first || format == SDL_PIXELFORMAT_BGR888 || format == SDL_PIXELFORMAT_ABGR8888) {
        handles_->converted.clear();
        return {static_cast<std::uint8_t*>(surface.pixels), size,
                static_cast<std::size_t>(surface.pitch), blue_first};
    }
    const std::size_t pitch = 4 * static_cast<std::size_t>(size.x);
    handles_->converted.resize(pitch * size.y);
    return {handles_->converted.data(), size, pitch};
}

void Window::reveal() {
    SDL_ShowWindow(handles_->window());
}

void* Window::find_gl_function(const char* name) {
    return SDL_GL_GetProcAddress(name);
}

IVec2 Window::pixel_size() const {
    if (!has_opengl()) {
        const SDL_Surface& surface = surface_of(handles_->window());
        return {surface.w, surface.h};
    }
    IVec2 size;
    SDL_GL_GetDrawableSize(handles_->window(), &size.x, &size.y);
    return size;
}

IVec2 Window::pointer() const {
    IVec2 place, size;
    SDL_GetMouseState(&place.x, &place.y);
    SDL_GetWindowSize(handles_->window(), &size.x, &size.y);
    return place * pixel_size() / glm::max(size, 1);
}

bool Window::is_minimised() const {
    return (SDL_GetWindowFlags(handles_->window()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) !=
           0;
}

bool Window::has_focus() const {
    return (SDL_GetWindowFlags(handles_->window()) & SDL_WINDOW_INPUT_FOCUS) != 0;
}

bool Window::is_fullscreen() const {
    return (SDL_GetWindowFlags(handles_->window()) & SDL_WINDOW_FULLSCREEN) != 0;
}

int Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handles_->window()), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

void Window::set_size(IVec2 size) {
    const int display = std::max(SDL_GetWindowDisplayIndex(handles_->window()), 0);
    const IVec2 fitted = handles_->chosen_size = fitted_to_display(size, display);
    SDL_SetWindowSize(handles_->window(), fitted.x, fitted.y);
    SDL_SetWindowPosition(handles_->window(), centred_on(display).x, centred_on(display).y);
}

void Window::set_fullscreen(bool fullscreen) {
    SDL_SetWindowFullscreen(handles_->window(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::set_vsync(bool vsync) {
    if (has_opengl()) SDL_GL_SetSwapInterval(vsync ? 1 : 0);
}

void Window::set_pointer(Pointer pointer) {
    SDL_SetRelativeMouseMode(pointer == Pointer::Captured ? SDL_TRUE : SDL_FALSE);
    SDL_ShowCursor(pointer == Pointer::Shown ? SDL_ENABLE : SDL_DISABLE);
}

void Window::present() {
    if (has_opengl()) return SDL_GL_SwapWindow(handles_->window());
    if (!handles_->converted.empty()) {
        const SDL_Surface& to = surface_of(handles_->window());
        SDL_ConvertPixels(to.w, to.h, SDL_PIXELFORMAT_RGBA32, handles_->converted.data(), 4 * to.w,
                          to.format->format, to.pixels, to.pitch);
    }
    SDL_UpdateWindowSurface(handles_->window());
}

}  // namespace murk
