// What a .room file says, in its own terms. Maya scenes are read into this too.
#pragma once

#include <map>

#include "core/file.hpp"
#include "core/problem.hpp"
#include "import/image/depth.hpp"
#include "import/source_scene.hpp"

namespace murk {

/// No number in a room is further from zero than this.
inline constexpr double room_reach = 1e6;
inline constexpr std::size_t most_room_items = 10'000;  // of each kind

enum class RoomPose {
    Unstated,
    World,  // as Maya reports it, with a horizontal field of view
    View,   // set by hand: world to eye, with a vertical field of view
};

struct RoomCamera {
    std::string name;
    int line = 0;
    glm::dvec3 angles{0};  // degrees
    glm::dvec3 offset{0};
    double fov = 0;       // degrees
    glm::dvec2 shift{0};  // picture widths, right and up
    RoomPose pose = RoomPose::Unstated;
    std::optional<double> pan_fov;  // of a camera that pans; 0 leaves it to the baker
    double orthographic_width = 0;  // Maya only: a .room cannot say this
};

struct RoomImage {
    std::string camera;
    int line = 0;
    std::string file;
    float scale = usual_depth_scale;
    Condition condition;
    int frames = 0;  // of a loop, whose numbers take the place of the # signs in `file`
    float fps = 12;
};

struct RoomBox {
    int line = 0;
    Aabb box;
    std::string camera;  // triggers only
    Condition condition;
};

struct RoomSpawn {
    std::string name;
    int line = 0;
    Vec3 position;
    float yaw = 0;
};

struct RoomExit {
    int line = 0;
    Vec3 position;
    std::string level;
    std::string spawn;
    Properties parameters;
};

struct RoomLight {
    int line = 0;
    SourceLight light;
    Vec3 position;
    Vec3 direction;
};

struct RoomEntity {
    std::string name;
    int line = 0;
    Vec3 position;
    float yaw = 0;
    Aabb box;  // about `position`; may be empty
    Properties properties;
};

struct Room {
    std::string file;
    std::vector<RoomBox> boxes;
    std::vector<RoomCamera> cameras;
    std::vector<RoomImage> plates;
    std::vector<RoomImage> depths;
    std::vector<RoomBox> triggers;
    std::optional<RoomSpawn> spawn;
    std::vector<RoomSpawn> entries;
    std::vector<RoomExit> exits;
    std::vector<RoomLight> lights;
    std::vector<RoomEntity> entities;

    /// That of the spawn, or else of the lowest entry, box or trigger, in that order.
    [[nodiscard]] float floor_height() const;
    /// The entries, and the spawn unless the entry called `start` stands in for it.
    [[nodiscard]] std::vector<RoomSpawn> spawns() const;
};

/// Throws a ContentError. If several lines cannot be read, the others go to `problems`.
SourceScene read_room(const Path& path, Problems& problems);

// The steps of `read_room`, in order.

/// Throws a ContentError. If several lines cannot be read, the others go to `problems`. In the
/// result, everything that names a camera names one that exists, spelt as its `camera` line has it.
Room parse_room(const Path& path, Problems& problems);

/// Warns of what is untidy but playable, drops doubled exits, and settles each camera's pose.
void review_room(Room& room, Problems& problems);

/// Sets each exit's level to the name of the one that it means, or warns and leaves it empty.
void resolve_exits(Room& room, Problems& problems);

/// The room as a marked-up level, with its plates read and its floor added.
SourceScene room_scene(const Room& room, Problems& problems);

/// `room` and every level that exits lead to from it, however far on, by name. Rooms that cannot be
/// read are included but not followed.
std::map<std::string, Path> linked_levels(const Path& room);

/// The lines for a room's boxes, cameras, plates, triggers, spawns and exits.
std::string room_text(const Room& room);

}  // namespace murk
