#include "core/format.hpp"
#include "import/room/line.hpp"
#include "import/room/room.hpp"

namespace murk {
namespace {

/// Without the noise that multiplying matrices leaves, and never `-0`.
template <class Number>
std::string tidy_number(Number number) {
    return format_text("{}", static_cast<Number>(std::round(number * 1e9) / 1e9 + 0.0));
}

template <class Vector>
std::string spaced(const Vector& vector) {
    std::string text = tidy_number(vector[0]);
    for (int i = 1; i < Vector::length(); ++i) text += ' ' + tidy_number(vector[i]);
    return text;
}

std::string camera_lines(const RoomCamera& camera, float floor) {
    const std::string name = room_word(camera.name);
    std::string text = format_text("camera {} {} {} {}\n", spaced(camera.angles),
                                   spaced(camera.offset), tidy_number(camera.fov), name);
    if (camera.shift != glm::dvec2{0})
        text += format_text("shift {} {}\n", name, spaced(camera.shift));
    if (camera.pose == RoomPose::View || camera.offset.y < floor) {
        text += format_text("pose {} {}\n", name, camera.pose == RoomPose::View ? "view" : "world");
    }
    return text;
}

std::string exit_line(const RoomExit& exit) {
    const std::string where = spaced(exit.position) + ' ' + room_word(exit.level);
    return exit.spawn.empty() ? format_text("exit {}\n", where)
                              : format_text("portal {} {}\n", where, room_word(exit.spawn));
}

}  // namespace

std::string room_text(const Room& room) {
    std::string text;
    const auto section = [&](std::string_view heading, const auto& items, auto line_for) {
        if (!items.empty()) text += format_text("\n// {}\n", heading);
        for (const auto& item : items) text += line_for(item);
    };
    const float floor = room.floor_height();
    section("bbox X0 Y0 Z0 X1 Y1 Z1", room.boxes, [](const RoomBox& solid) {
        return format_text("bbox {} {}\n", spaced(solid.box.min), spaced(solid.box.max));
    });
    section("camera PITCH YAW ROLL X Y Z FOV NAME", room.cameras,
            [&](const RoomCamera& camera) { return camera_lines(camera, floor); });
    section("bg CAMERA FILE", room.plates, [](const RoomImage& plate) {
        return format_text("bg {} {}\n", room_word(plate.camera), room_word(plate.file));
    });
    section("trigger X0 Y0 Z0 X1 Y1 Z1 CAMERA", room.triggers, [](const RoomBox& trigger) {
        return format_text("trigger {} {} {}\n", spaced(trigger.box.min), spaced(trigger.box.max),
                           room_word(trigger.camera));
    });
    if (room.spawn)
        text += format_text("\n// spawn X Y Z\nspawn {}\n", spaced(room.spawn->position));
    section("entry NAME X Y Z YAW", room.entries, [](const RoomSpawn& entry) {
        return format_text("entry {} {} {}\n", room_word(entry.name), spaced(entry.position),
                           tidy_number(entry.yaw));
    });
    section("exit X Y Z LEVEL", room.exits, exit_line);
    return text;
}

}  // namespace murk
