// Decides which of a frame's triangles are drawn, how, and in what order.
#pragma once

#include "frame/blend_order.hpp"
#include "frame/frame.hpp"
#include "frame/occlusion.hpp"
#include "frame/triangle_culler.hpp"

namespace murk {

/// A run of the list's triangles.
struct Draw {
    const Material* material = nullptr;
    std::uint32_t first_index = 0;
    std::uint32_t index_count = 0;
    bool near = false;      // must be clipped, and perhaps subdivided, before it is snapped
    bool has_holes = true;  // false only if none of the material's texels is one
    int view = -1;          // the inner view that it shows in place of the material's texture
};

/// Points to the materials of the frame that it was planned from.
class DrawList {
public:
    Mesh mesh;  // with no batches
    std::vector<Draw> sky;
    std::vector<Draw> opaque;    // by material, the nearest first
    std::vector<Draw> mirrors;   // Each shows an inner view, pixel for pixel.
    std::vector<Draw> blended;   // each after what it covers
    std::vector<Draw> foremost;  // last, with depth of their own
    std::vector<Draw> panes;     // a plate's glass, which tints only what is drawn behind it
    std::vector<Draw> hiding;    // in a plate's mirror: scenery that gives only its depth

    void clear();
    void plan(const Frame& frame) { plan(frame, frame.views()); }
    /// Screens and mirrors show `views`. An inner view shows no mirror.
    void plan(const Frame& frame, std::span<const Frame> views);
    /// Tests whether any of the triangles shows this inner view.
    [[nodiscard]] bool shows(std::size_t view) const { return (shown_views_ >> view & 1) != 0; }
    [[nodiscard]] std::size_t triangle_count() const { return mesh.indices.size() / 3; }
    [[nodiscard]] std::size_t draw_count() const {
        return sky.size() + opaque.size() + mirrors.size() + blended.size() + foremost.size() +
               panes.size() + hiding.size();
    }

private:
    void plan_sky(const Frame& frame);
    void plan_foremost(const Frame& frame);
    /// These are in stand_in_draws.cpp. They fill `panes` and `hiding`.
    void plan_stand_ins(const Frame& frame);
    void add_pane(const Draw& glass);
    void gather(const Frame& frame, std::span<const Frame> views);
    void sort_batches();
    void add_batch(const VisibleBatch& visible, const Occlusion* occlusion);
    void add_run(std::span<const VisibleBatch> run, std::vector<Draw>& draws,
                 const Occlusion* occlusion = nullptr);
    void add_blended(std::span<const VisibleBatch> batches, const View& view,
                     std::vector<Draw>& draws);
    void show_screen(Draw& draw, const View& view);
    /// Moves those of the draw's triangles that lie in the mirror to `mirrors`.
    void show_mirror(Draw& draw, const Mirror& mirror, int view);

    std::uint32_t shown_views_ = 0;  // a bit for each
    std::vector<Draw> glass_;
    MovingMesh clipped_;  // what a mirror's plane leaves of the batches that it cuts
    TriangleCuller culler_;
    TexelKindCache texels_;
    Occlusion occlusion_;
    BlendOrder blend_order_;
    std::vector<VisibleBatch> batches_;
    std::vector<const VisibleBatch*> nearest_;  // of each material
    std::vector<std::uint32_t> near_indices_;
};

}  // namespace murk
