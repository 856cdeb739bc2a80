#include "import/maya/maya.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"
#include "import/maya/room_parts.hpp"
#include "import/room/line.hpp"
#include "import/room/room.hpp"

namespace murk {
namespace {

void warn_if_in_centimetres(const Room& room, Problems& problems) {
    constexpr double lofty = 80;  // metres above the floor
    const float floor = room.floor_height();
    const auto is_lofty = [&](const RoomCamera& camera) { return camera.offset.y - floor > lofty; };
    if (room.cameras.empty() || !std::ranges::all_of(room.cameras, is_lofty)) return;
    problems.warn({room.file},
                  "every camera is over 80 m above the floor; if the scene is in centimetres, "
                  "import it with --scale 0.01");
}

Room room_in_maya_scene(const Path& path, double scale, Problems& problems) {
    const maya::Graph graph{path, problems};
    maya::Layout layout{graph, scale};
    Room room{.file = graph.file, .cameras = maya::read_cameras(graph, layout, problems)};
    for (const RoomCamera& camera : room.cameras) {
        for (const glm::dvec3& numbers : {camera.offset, glm::dvec3{camera.shift, 0}}) {
            maya::check_reach(numbers, {room.file, camera.line, camera.name});
        }
    }
    maya::furnish_room(graph, layout, room, problems);
    // Stray bytes do no harm in the notes, paths and other nodes that a room leaves out.
    for (const RoomCamera& camera : room.cameras)
        require_utf8(camera.name, {room.file, camera.line});
    for (const RoomSpawn& entry : room.entries) require_utf8(entry.name, {room.file, entry.line});
    for (const RoomExit& exit : room.exits)
        require_utf8(exit.level + exit.spawn, {room.file, exit.line});
    if (scale == 1) warn_if_in_centimetres(room, problems);
    return room;
}

}  // namespace

SourceScene read_maya(const Path& path, Problems& problems) {
    Room room = room_in_maya_scene(path, 1, problems);
    if (room.cameras.empty()) problems.warn({room.file}, "the scene has no camera; add one");
    resolve_exits(room, problems);
    return room_scene(room, problems);
}

std::string maya_to_room(const Path& path, double scale, Problems& problems) {
    Room room = room_in_maya_scene(path, scale, problems);
    std::erase_if(room.cameras, [](const RoomCamera& one) { return one.orthographic_width > 0; });
    if (room.cameras.empty()) {
        throw ContentError{{room.file}, "the scene has no perspective camera; add one"};
    }
    for (const RoomCamera& camera : room.cameras) {
        std::string file = camera.name;
        std::ranges::replace(file, ':', '_');
        room.plates.push_back({camera.name, 0, file});
    }
    return format_text("// Imported from {}. Importing again replaces this file.\n{}",
                       room_word(path.filename().string()), room_text(room));
}

}  // namespace murk
