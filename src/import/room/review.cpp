#include <algorithm>
#include <set>

#include "core/format.hpp"
#include "import/room/camera.hpp"
#include "import/room/line.hpp"
#include "import/room/room.hpp"

namespace murk {
namespace {

bool encloses(const Aabb& outer, const Aabb& inner) {
    const Aabb loose = outer.grown(Vec3{0.001f});
    return loose.contains(inner.min) && loose.contains(inner.max);
}

struct RoomReviewer {
    Room& room;
    Problems& problems;
    float floor = room.floor_height();

    void warn(int line, std::string message) {
        problems.warn({room.file, line}, std::move(message));
    }

    void review_cameras() {
        if (room.cameras.empty()) warn(0, "the room has no camera; add a 'camera' line");
        std::set<std::string> plated;
        for (const RoomImage& plate : room.plates) plated.insert(plate.camera);
        for (RoomCamera& camera : room.cameras) {
            if (camera.pose == RoomPose::Unstated && camera.offset.y < floor - 0.001) {
                take_as_set_by_hand(camera);
            }
            // A room with no plates at all is simply not rendered yet.
            if (plated.contains(camera.name) || (plated.empty() && room.depths.empty())) continue;
            warn(camera.line,
                 format_text("camera '{}' has no plate, so it draws the room live; add "
                             "'bg {} FILE'",
                             camera.name, room_word(camera.name)));
        }
    }

    void take_as_set_by_hand(RoomCamera& camera) {
        camera.pose = RoomPose::View;
        const glm::dvec3 eye{camera_to_world(camera)[3]};
        warn(camera.line,
             format_text("camera '{0}' is below the floor, so it is read as set by hand: a view "
                         "matrix with a vertical field of view, which stands it at ({2:.3f}, "
                         "{3:.3f}, {4:.3f}); add 'pose {1} view' if that is right, or 'pose {1} "
                         "world' if it comes from Maya",
                         camera.name, room_word(camera.name), eye.x, eye.y, eye.z));
    }

    void review_triggers() {
        for (const RoomBox& trigger : room.triggers) {
            const auto holds = [&](const RoomBox& other) {
                return encloses(other.box, trigger.box);
            };
            const auto twin = std::ranges::find_if(room.triggers, [&](const RoomBox& other) {
                return holds(other) && encloses(trigger.box, other.box);
            });
            if (twin->line != trigger.line) {
                warn(trigger.line,
                     format_text("this trigger is identical to the one on line {}, so "
                                 "only one can take effect; move or remove one",
                                 twin->line));
            }
            if (const auto wall = std::ranges::find_if(room.boxes, holds);
                wall != room.boxes.end()) {
                warn(trigger.line,
                     format_text("this trigger is inside a wall, the bbox on line {}; "
                                 "move it to where the player walks",
                                 wall->line));
            }
        }
    }

    void review_spawns() {
        const std::vector<RoomSpawn> spawns = room.spawns();
        if (spawns.empty()) {
            warn(0, format_text("the room has no spawn, so its floor is put at height {} and a "
                                "start is chosen; add 'spawn X Y Z'",
                                floor));
        }
        for (const RoomSpawn& spawn : spawns) {
            const Aabb body{spawn.position, spawn.position + up * 1.8f};
            const auto touches = [&](const RoomBox& zone) { return zone.box.overlaps(body); };
            if (!room.triggers.empty() && std::ranges::none_of(room.triggers, touches)) {
                warn(spawn.line,
                     "this spawn is in no trigger, so play starts on a camera that sees it; put a "
                     "trigger round it");
            }
            const auto wall = std::ranges::find_if(room.boxes, [&](const RoomBox& solid) {
                return solid.box.grown(Vec3{-0.001f}).contains(body.centre());
            });
            if (wall != room.boxes.end()) {
                warn(spawn.line,
                     format_text("this spawn is inside the bbox on line {}; move it out",
                                 wall->line));
            }
        }
    }

    void lift_sunken_entries() {
        for (RoomSpawn& entry : room.entries) {
            if (entry.position.y < floor - 0.01f) {
                warn(entry.line, format_text("this entry is below the floor, which is at the "
                                             "spawn's height; raise it to {}",
                                             floor));
            }
            entry.position.y = std::max(entry.position.y, floor);
        }
    }

    void review_exits() {
        std::vector<RoomExit> kept;
        for (const RoomExit& exit : room.exits) {
            const auto twin = std::ranges::find_if(kept, [&](const RoomExit& other) {
                return length_squared(horizontal(other.position - exit.position)) < 1e-6f;
            });
            if (twin != kept.end()) {
                warn(exit.line,
                     format_text("this exit is a duplicate, in the same place as the one "
                                 "on line {}, so it is left out; move or remove one",
                                 twin->line));
                continue;
            }
            kept.push_back(exit);
            const float height = exit.position.y - floor;
            if (height > -1 && height < 3) continue;
            warn(exit.line, format_text("this exit is {:.1f} m {} the floor, and is used by "
                                        "horizontal distance all the same; set its Y to {}",
                                        std::abs(height), height > 0 ? "above" : "below", floor));
        }
        room.exits = std::move(kept);
    }
};

}  // namespace

void review_room(Room& room, Problems& problems) {
    RoomReviewer reviewer{room, problems};
    reviewer.review_cameras();
    reviewer.review_triggers();
    reviewer.lift_sunken_entries();
    reviewer.review_spawns();
    reviewer.review_exits();
}

}  // namespace murk
