// A level's floor and walls from above, scaled to fit its part of the map.
#pragma once

#include "probe/explored.hpp"
#include "probe/finding.hpp"
#include "probe/map/canvas.hpp"

namespace murk::probing {

class FloorPlan {
public:
    FloorPlan(Canvas& canvas, const Rect& plot, const Explored& level);

    [[nodiscard]] Vec2 pixel(Vec3 point) const;

    void draw_floor();
    /// Tints the floor that it covers.
    void draw_extent(const Finding& finding);
    /// Cuts through the level just above a step's height, wherever the player was stopped.
    void draw_walls();
    /// Numbered in Blender's X and Y, outside the plot.
    void draw_grid();

private:
    [[nodiscard]] Aabb patch_around(Vec3 feet) const;
    void draw_patch(const Aabb& patch, Rgba8 colour);
    void draw_cut(const Triangle& triangle, const Aabb& box, Rgba8 colour);

    Canvas& canvas_;
    const Explored& level_;
    const Site& site_;
    Rect plot_;
    std::vector<const Stand*> stands_;  // those reached, lowest first
    Aabb floor_;
    Vec3 centre_;
    float scale_ = 1;  // pixels a metre
};

}  // namespace murk::probing
