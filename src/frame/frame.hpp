// One picture, as data. A Frame is cleared and refilled, so a steady frame allocates nothing.
#pragma once

#include "asset/camera.hpp"
#include "asset/material.hpp"
#include "asset/mesh.hpp"
#include "asset/settings.hpp"
#include "frame/quad.hpp"
#include "frame/shadow_volume.hpp"
#include "frame/view.hpp"

namespace murk {

/// A mesh that never changes, so the frame only points to it. It must outlive the frame.
struct StillMesh {
    const Mesh* mesh = nullptr;
    std::span<const Material> materials;
};

/// Whatever moves, in world space, made afresh each frame. The materials must outlive the frame.
struct MovingMesh {
    Mesh mesh;
    std::vector<const Material*> materials;  // one a batch

    void clear();
    /// Adds a batch whose indices count from the first of `vertices`.
    void add(const Material& material, std::span<const Vertex> vertices,
             std::span<const std::uint32_t> indices);
    /// Adds every batch of `part`, moved. Returns its new vertices, valid until the next addition.
    std::span<Vertex> add(const Mesh& part, std::span<const Material> part_materials,
                          const Placement& placement);
};

/// Adds `colour * max(0, cosine) * (1 - distance / range)^2` to the light on each vertex's paint.
struct MovingLight {
    Vec3 position;
    float range = 0;
    Vec3 colour;  // 1 shows the paint as it is; negative takes light away
};

inline constexpr std::size_t most_moving_lights = 16;

/// Lights opaque surfaces pixel by pixel. render/spot_plan.hpp gives the formula.
struct SpotLight {
    Placement place;  // shines along its -Z
    Vec3 strength;    // linear: how bright it makes white that faces it, 1 m away
    float range = 0;
    float inner_cosine = 1;     // It is full inside this cone,
    float outer_cosine = 0.9f;  // and dark outside this one, which is less than a hemisphere.
    bool shadows = true;

    /// Holds all that it can shine on.
    [[nodiscard]] Aabb bounds() const;
};

inline constexpr std::size_t most_spot_lights = 8;

/// Darkens a plate where it shows ground near the line from `foot` to `tip`.
struct PlateShadow {
    Vec3 foot;
    Vec3 tip;            // level with the foot; the shadow fades towards it
    float radius = 0;    // metres
    float darkness = 0;  // the fraction of the plate's colour taken at the foot
    /// A prop's shadow fills this, and has no radius.
    std::optional<ShadowVolume> volume;
};

inline constexpr std::size_t most_plate_shadows = 16;

/// A line one pixel wide, over everything but the interface.
struct Outline {
    Vec3 from, to;
    Rgba8 colour;
};

/// A plane that reflects.
struct Mirror {
    Vec3 point;
    Vec3 normal;            // towards the eye that looks into it
    Rect area;              // holds its pixels in that eye's picture
    bool in_plate = false;  // The plate shows the scenery in it, so only what moves is drawn.

    [[nodiscard]] float height_of(Vec3 position) const {
        return glm::dot(position - point, normal);
    }
    /// Tests whether the triangle lies in the plane.
    [[nodiscard]] bool holds(const Triangle& triangle) const;
};

inline constexpr std::size_t most_mirrors = 2, most_monitors = 8;
/// A window keeps a monitor's picture for this many ticks.
inline constexpr int monitor_ticks = 4;

/// What a monitor's picture is of.
struct MonitorMoment {
    Vec3 position;
    Quat rotation{1, 0, 0, 0};
    double refreshes = -1;  // since the level began, or -1 for no picture

    bool operator==(const MonitorMoment&) const = default;
};
/// By the number of the inner view.
using MonitorMoments = std::array<MonitorMoment, most_mirrors + most_monitors>;

struct Frame {
    LookSettings look;
    View view;
    double ticks = 0;  // sixtieths of a second; moves textures and the composite signal's phase
    StillMesh sky;
    std::vector<StillMesh> still;
    std::vector<StillMesh> stand_ins;  // for a plate; they only cast the shadows of spots
    MovingMesh moving;
    std::size_t scenery_batches = 0;   // This many of `moving` come before the figures.
    MovingMesh foremost;               // in front of everything, however far it reaches
    std::vector<MovingLight> lights;   // the first `most_moving_lights` are used
    std::vector<SpotLight> spots;      // the first `most_spot_lights` are used
    std::vector<Quad> quads;           // back to front
    Ref<Plate> plate;                  // in place of the background, and as `view` sees it
    std::vector<PlateShadow> shadows;  // the first `most_plate_shadows` are used
    std::span<const Camera> cameras;   // those that may come next, so that their plates are ready
    std::vector<Outline> outlines;
    bool occlusion_culling = true;  // changes no pixel; tests and benchmarks turn it off to compare

    // An inner view is a frame that is drawn first, and is then shown on some of this one's
    // triangles. It has one of these two, is no larger than this frame, and has no plate or
    // inner view of its own.
    std::vector<const Material*> screens;  // the materials that show it
    /// Nothing behind this is drawn. The picture is shown in its area, with left and right swapped.
    std::optional<Mirror> mirror;
    std::vector<Frame> view_store;  // It never shrinks, so that its frames keep their memory.
    std::size_t view_count = 0;
    /// The pictures that the renderer still holds. Their views are left empty. Whoever shows the
    /// frame may set this before it is described, and `clear` leaves it.
    MonitorMoments held;

    void clear();
    /// Adds an empty inner view with this frame's look, time and sky. Earlier ones do not move.
    Frame& add_view();
    [[nodiscard]] std::span<const Frame> views() const { return {view_store.data(), view_count}; }
    [[nodiscard]] MonitorMoment moment_of(std::size_t view_number) const;
    [[nodiscard]] bool is_held(std::size_t view_number) const {
        return !view_store[view_number].mirror && held[view_number] == moment_of(view_number);
    }
    [[nodiscard]] bool is_inner() const { return mirror || !screens.empty(); }
    /// Nothing deeper than this is drawn.
    [[nodiscard]] float draw_distance() const { return look.fog ? look.fog_far : infinity; }
    /// Beyond this, surfaces dissolve into whatever is behind them, so that nothing pops out of the
    /// sky at the draw distance.
    [[nodiscard]] float solid_distance() const { return draw_distance() * 0.88f; }
};

}  // namespace murk
