// How a plate and the shadows on it lie in the picture, described for either renderer.
#pragma once

#include "frame/frame.hpp"

namespace murk {

/// Converts a plate's pixels and depths to points in the world.
struct PlateLens {
    Mat3 ray_start;      // from (x, y, 1) on the screen to an offset from the eye
    Mat3 ray_step;       // and to how far that moves for a metre of depth
    Vec4 depth_to_clip;  // clip z and w are xy + zw * metres

    explicit PlateLens(const View& view);
};

/// From (x, y, 1) on the screen to (column, row, 1) in the frame's plate, times the plate's depth
/// for a metre of the view's. Off the plate the picture is black, and hides actors.
Mat3 plate_mapping(const Plate& plate, const View& view, Aspect aspect);

struct PlacedShadow {
    Vec3 foot;  // an offset from the eye
    float radius = 0;
    Vec3 tip;  // an offset from the foot
    float darkness = 0;
    Rect area;                             // holds every pixel that it can darken
    const ShadowVolume* volume = nullptr;  // the frame's own
    Vec2 depths;  // the least and greatest of those pixels, in metres along the view axis
};

/// Replaces `placed` with those of the frame's shadows that are drawn.
void place_shadows(const Frame& frame, std::vector<PlacedShadow>& placed);

/// All that decides how a plate looks with no shadows on it, unless it pans.
struct PlateConditions {
    IVec2 size;
    Mat4 projection{1};
    bool dither = false;
    int colour_depth = 0;
    int columns = 0;  // the picture's shape
    std::uint32_t revision = 0;

    PlateConditions() = default;
    PlateConditions(const Plate& plate, const View& view, const LookSettings& look)
        : size(look.width, look.height),
          projection(view.projection),
          dither(look.dither),
          colour_depth(look.colour_depth),
          columns(columns_of(look.aspect)),
          revision(plate.revision) {}
    bool operator==(const PlateConditions&) const = default;
};

/// Metres that stand for a plate's infinite depth, so that arithmetic need not cope with it.
inline constexpr float furthest_plate_depth = 1e7f;

}  // namespace murk
