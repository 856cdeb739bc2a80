// The page's canvas. The page decides its size, and when a frame is drawn.
#include "platform/window.hpp"

#include <utility>

#include "platform/web/page.hpp"

namespace murk {

bool may_have_gpu() {
    return false;
}

struct Window::Handles {
    std::vector<std::uint8_t> pixels;
    IVec2 size;
};

Window Window::open(const std::string& /*title*/, IVec2 /*size*/,
                    const std::string& /*without_display*/) {
    return Window{std::make_unique<Handles>()};
}

Window::Window(std::unique_ptr<Handles> handles) : handles_(std::move(handles)) {}
Window::Window(Window&&) noexcept = default;
Window::~Window() = default;

void Window::set_opengl(bool opengl) {
    if (opengl) throw PlatformError{"a browser has no OpenGL"};
}

bool Window::has_opengl() const {
    return false;
}

void* Window::find_gl_function(const char* /*name*/) {
    return nullptr;
}

PixelBuffer Window::pixels() {
    const IVec2 size = handles_->size = pixel_size();
    const std::size_t pitch = 4 * static_cast<std::size_t>(size.x);
    handles_->pixels.resize(pitch * size.y);
    return {handles_->pixels.data(), size, pitch};
}

void Window::present() {
    page_present(handles_->pixels.data(), handles_->size.x, handles_->size.y);
}

IVec2 Window::pixel_size() const {
    return page_state().size;
}

IVec2 Window::pointer() const {
    return IVec2{page_state().pointer * Vec2{pixel_size()}};
}

bool Window::has_focus() const {
    return page_state().has_focus;
}

bool Window::is_fullscreen() const {
    return page_state().is_fullscreen;
}

void Window::set_fullscreen(bool fullscreen) {
    if (std::exchange(page_state().is_fullscreen, fullscreen) != fullscreen)
        page_set_fullscreen(fullscreen);
}

void Window::set_pointer(Pointer pointer) {
    page_set_pointer(static_cast<int>(pointer));
}

// A page that is hidden asks for no frames.
bool Window::is_minimised() const {
    return false;
}

void Window::reveal() {}
void Window::set_size(IVec2 /*size*/) {}
void Window::set_vsync(bool /*vsync*/) {}

}  // namespace murk
