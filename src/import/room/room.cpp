#include "import/room/room.hpp"

#include <algorithm>

namespace murk {

float Room::floor_height() const {
    if (spawn) return spawn->position.y;
    float lowest = infinity;
    for (const RoomSpawn& entry : entries) lowest = std::min(lowest, entry.position.y);
    for (const auto* kind : {&boxes, &triggers}) {
        if (lowest != infinity) break;
        for (const RoomBox& item : *kind) lowest = std::min(lowest, item.box.min.y);
    }
    return lowest == infinity ? 0 : lowest;
}

std::vector<RoomSpawn> Room::spawns() const {
    std::vector<RoomSpawn> all = entries;
    if (spawn && std::ranges::count(all, spawn->name, &RoomSpawn::name) == 0) all.push_back(*spawn);
    return all;
}

SourceScene read_room(const Path& path, Problems& problems) {
    Room room = parse_room(path, problems);
    review_room(room, problems);
    resolve_exits(room, problems);
    return room_scene(room, problems);
}

}  // namespace murk
