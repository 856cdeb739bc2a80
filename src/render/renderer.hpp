#pragma once

#include <memory>

#include "frame/frame.hpp"

namespace murk {

/// Top row first.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<Rgba8> pixels;

    [[nodiscard]] Rgba8 at(int x, int y) const { return pixels[y * width + x]; }
};

/// Before the television; after its signal pass; scaled to the window.
enum class Stage { Scene, Composite, Screen };

struct DrawCounts {
    std::size_t triangles = 0;  // before tessellation
    std::size_t calls = 0;
};

/// Needs an OpenGL 4.1 core context that stays current for as long as it lives.
class Renderer {
public:
    using FindFunction = void* (*)(const char* name);

    explicit Renderer(FindFunction find_gl_function);
    ~Renderer();

    /// Draws into the window's back buffer, whose size is in `window`.
    void draw(const Frame& frame, const WindowSettings& window);
    /// Draws off screen and reads the result back.
    Picture capture(const Frame& frame, Stage stage, const WindowSettings& window);

    [[nodiscard]] DrawCounts last_counts() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace murk
