#pragma once

#include <string>

#include "asset/settings.hpp"
#include "core/bytes.hpp"
#include "core/colour.hpp"

namespace murk {

/// A camera's pre-rendered picture. It covers the view's whole height, top row first.
struct Plate {
    int width = 0;
    int height = 0;
    std::vector<Rgba8> pixels;  // alpha is 255 where the pixel hides every actor, and otherwise 0
    std::vector<float> depth;   // empty, or one a pixel: metres along the view axis, or infinity
    int columns = standard_columns;  // its shape, as a width for a height of 240
};

/// A cart's or a camera's path through the world. A looped one does not repeat its first point.
struct Track {
    std::vector<Vec3> points;
    bool looped = false;
};

/// A keyed camera at one moment of Blender's timeline. Two keys with the same time make a cut.
struct CameraKey {
    float seconds = 0;
    Placement eye;
    Mat4 projection{1};
};

/// A camera that the maker placed.
struct Camera {
    std::string name;
    Placement eye;                // looks along its -Z
    Mat4 projection{1};           // OpenGL's, for the 4:3 picture
    Ref<Plate> plate;             // with none, the level is drawn live
    bool pan = false;             // It turns about its eye to keep the player in view.
    Track track;                  // It rides this, if it has points, and then `pan` is true too.
    std::vector<CameraKey> keys;  // in order of time; none if it is not keyed
    std::vector<Vec2> spans;      // the seconds from and to which timeline markers choose it

    [[nodiscard]] Mat4 view_projection() const { return projection * glm::inverse(eye.matrix()); }
};

/// Where a camera is live.
struct Zone {
    std::uint32_t camera = 0;  // into Level::cameras
    Placement placement;
    Aabb box;  // relative to `placement`
};

}  // namespace murk
