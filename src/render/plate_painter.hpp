// Draws a fixed camera's plate: background, foreground and depth in one pass.
#pragma once

#include "frame/frame.hpp"
#include "render/gpu_assets.hpp"

namespace murk {

class PlatePainter {
public:
    /// Fills the colour and depth of `scene`, and leaves it bound. The scene block must be bound.
    void draw(const GpuPlate& plate, const Frame& frame, const gl::Target& scene);

private:
    /// All that decides how a plate looks with no shadows on it.
    struct Subject {
        const Plate* plate = nullptr;
        Mat4 projection{1};
        bool dither = false;
        int colour_depth = 0;

        bool operator==(const Subject&) const = default;
    };

    void prepare(const GpuPlate& plate, const View& view);
    [[nodiscard]] GLint uniform(const char* name) const;
    void describe_view(const View& view) const;
    void describe_shadows(std::span<const PlateShadow> shadows, Vec3 eye) const;

    gl::Program program_ =
        gl::make_program({{GL_VERTEX_SHADER, {"cover.vert"}},
                          {GL_FRAGMENT_SHADER, {"scene", "dither", "plate.frag"}}});
    gl::Cover cover_;
    // The shader is slow without a GPU, so after a cut it runs only where there are shadows.
    std::optional<gl::Target> unshadowed_;
    Subject subject_;
    std::weak_ptr<const Plate> original_;  // another may take its address once it has gone
};

}  // namespace murk
