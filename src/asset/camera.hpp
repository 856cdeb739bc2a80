#pragma once

#include <string>

#include "asset/plate.hpp"

namespace murk {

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
    PlateVariants variants;

    [[nodiscard]] Mat4 view_projection() const { return projection * glm::inverse(eye.matrix()); }
};

/// Where a camera is live.
struct Zone {
    std::uint32_t camera = 0;  // into Level::cameras
    Placement placement;
    Aabb box;  // relative to `placement`
};

}  // namespace murk
