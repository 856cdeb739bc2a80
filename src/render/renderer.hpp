// Decides which passes a frame has, in what order, and with what
// constants. The layers `opengl` and `software` each supply the steps.
#pragma once

#include <memory>

#include "render/pass.hpp"
#include "render/plate_plan.hpp"
#include "render/spot_plan.hpp"
#include "render/television.hpp"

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

class Renderer {
public:
    virtual ~Renderer() = default;

    /// Draws into the window, whose size is in `window`. The caller then presents it.
    void draw(const Frame& frame, const WindowSettings& window);
    /// Draws off screen.
    Picture capture(const Frame& frame, Stage stage, const WindowSettings& window);

    [[nodiscard]] DrawCounts last_counts() const;
    /// For the next frame's `held`, if that is to be drawn and not captured.
    [[nodiscard]] const MonitorMoments& held_monitors() const { return moments_; }

protected:
    /// Makes a picture of the frame's size the target of the steps that follow.
    virtual void begin(const Frame& frame, const PassConstants& world) = 0;
    /// Draws from now on in this much of the target, at its top left. It is at most the frame's
    /// size.
    virtual void set_size(IVec2 size) = 0;
    /// Copies what has been drawn there to the top left of the texture. Unless the coverage
    /// is whole, that is what has been drawn since `clear_colour`.
    virtual void copy_to(const std::shared_ptr<Texture>& texture, IVec2 size,
                         Coverage coverage) = 0;
    /// Takes the triangles that this frame's passes will draw from.
    virtual void load(const Mesh& /*triangles*/) {}
    /// Clears the depth too.
    virtual void clear(Rgba8 colour, const PassConstants& constants) = 0;
    virtual void clear_depth() = 0;
    /// Makes the picture black and uncovered, and leaves the depth.
    virtual void clear_colour() = 0;
    /// Fills the colour and the depth.
    virtual void draw_plate(const Frame& frame, std::span<const PlacedShadow> shadows,
                            const PassConstants& constants) = 0;
    /// Follows `draw_plate` if `restore_plate` is to come.
    virtual void remember_plate() {}
    /// Shows the plate again wherever no opaque surface has been drawn over it.
    virtual void restore_plate(const Frame& frame, std::span<const PlacedShadow> shadows,
                               const PassConstants& constants) = 0;
    virtual void draw_surfaces(const Pass& pass) = 0;
    /// `paint` is the plan's first step. It leaves the depth as it is.
    virtual void draw_spot(const SpotPlan& spot, const Pass& paint, const PassConstants& world) = 0;
    /// Draws the opaque surfaces and then the first spot. A renderer may share work between the
    /// two.
    virtual void draw_lit(const Pass& opaque, const SpotPlan& spot, const Pass& paint) {
        draw_surfaces(opaque);
        draw_spot(spot, paint, opaque.constants);
    }
    /// Draws the gradient and then the pass, only where nothing has been drawn.
    virtual void draw_sky(const Pass& pass, const Mat4& clip_to_offset) = 0;
    /// Each pair of `ends` is a line. Their positions are offsets from the eye.
    virtual void draw_lines(const Mesh& ends, bool tests_depth, const PassConstants& constants) = 0;
    /// `margin` is as for `Quad::place_with`.
    virtual void draw_quads(std::span<const Quad> quads, int margin,
                            const PassConstants& constants) = 0;
    /// Turns the picture into 8-bit colour, which is the target from then on.
    virtual void transmit(const SignalPlan& signal) = 0;

    virtual void show(const TubePlan& tube) = 0;
    virtual Picture read_picture() = 0;
    virtual Picture read_screen(const TubePlan& tube) = 0;

private:
    void draw_picture(const Frame& frame, const LookSettings& look);
    void draw_inner_views(const Frame& frame);
    void draw_inner_view(const Frame& frame, std::size_t number);
    /// `list` has been planned for the frame.
    void draw_world(const Frame& frame, const PassConstants& world, DrawList& list);
    void draw_outlines(const Frame& frame, const PassConstants& world);

    DrawList draws_, inner_draws_;
    std::array<std::shared_ptr<Texture>, most_mirrors + most_monitors> views_;
    std::array<Coverage, most_mirrors + most_monitors> coverages_{};
    MonitorMoments moments_;
    SpotPlanner spots_;
    SignalPlan signal_;
    std::vector<PlacedShadow> shadows_;
    Mesh line_ends_;
};

}  // namespace murk
