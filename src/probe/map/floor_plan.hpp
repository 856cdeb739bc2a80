// A level's floor and walls from above, scaled to fit its part of the map.
#pragma once

#include "probe/explored.hpp"
#include "probe/map/canvas.hpp"

namespace murk::probing {

inline constexpr Rgba8 paper{250, 249, 245}, ink{32, 34, 40}, faint_ink{120, 122, 128};
inline constexpr Rgba8 other_floor{229, 227, 221}, low_floor{132, 176, 204},
    high_floor{214, 232, 178};
inline constexpr Rgba8 white{255, 255, 255};
inline constexpr std::array<std::pair<std::string_view, Rgba8>, 4> finding_colours{
    {{"hole", {220, 30, 30}},
     {"stuck", {236, 116, 0}},
     {"unseen", {140, 60, 210}},
     {"unreachable", {214, 20, 140}}}};

inline Rgba8 finding_colour(std::string_view kind) {
    for (const auto& [name, colour] : finding_colours) {
        if (name == kind) return colour;
    }
    return ink;
}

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
