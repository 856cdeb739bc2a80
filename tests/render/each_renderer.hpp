// Makes either renderer with no display, and with no falling back from one to the other.
#pragma once

#include <gtest/gtest.h>

#include <optional>

#include "opengl/gl_renderer.hpp"
#include "platform/window.hpp"
#include "software/software_renderer.hpp"

namespace murk::test {

inline std::string name_of(RendererChoice choice) {
    return choice == RendererChoice::OpenGl ? "OpenGl" : "Software";
}

class TestRenderer {
public:
    /// `window` is the size that `draw` will be given.
    explicit TestRenderer(RendererChoice choice, IVec2 window = {})
        : pixels_(4 * static_cast<std::size_t>(window.x) * window.y) {
        if (choice == RendererChoice::OpenGl) {
            context_.emplace(Window::offscreen());
            renderer_ = make_gl_renderer(Window::find_gl_function);
        } else {
            renderer_ = make_software_renderer([bytes = pixels_.data(), window] {
                return PixelBuffer{bytes, window, 4 * static_cast<std::size_t>(window.x)};
            });
        }
    }

    Renderer* operator->() const { return renderer_.get(); }

private:
    std::vector<std::uint8_t> pixels_;
    std::optional<Window> context_;
    std::unique_ptr<Renderer> renderer_;
};

/// The share of pixels in which no channel differs by more than `levels` of 255.
inline double share_alike(const Picture& one, const Picture& other, int levels) {
    if (one.width != other.width || one.height != other.height) return 0;
    std::size_t alike = 0;
    const Rgba8* b = other.pixels.data();
    for (const Rgba8 *a = one.pixels.data(), *end = a + one.pixels.size(); a != end; ++a, ++b) {
        alike += std::abs(a->r - b->r) <= levels && std::abs(a->g - b->g) <= levels &&
                 std::abs(a->b - b->b) <= levels;
    }
    return static_cast<double>(alike) / static_cast<double>(one.pixels.size());
}

/// The most that neighbouring 5-bit levels differ by, at 8 bits.
inline constexpr int five_bit_step = 9;

}  // namespace murk::test

#define ON_BOTH_RENDERERS(suite)                                                                \
    INSTANTIATE_TEST_SUITE_P(, suite,                                                           \
                             testing::Values(RendererChoice::OpenGl, RendererChoice::Software), \
                             [](const auto& chosen) { return name_of(chosen.param); })
