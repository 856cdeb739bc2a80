#include <algorithm>

#include "core/text.hpp"
#include "import/maya/marks.hpp"
#include "import/maya/room_parts.hpp"
#include "import/room/camera.hpp"

namespace murk::maya {
namespace {

std::optional<double> number_in(std::string_view name) {
    return parse_number(name.substr(name.find_last_not_of("0123456789") + 1));
}

}  // namespace

const RoomCamera* camera_called(const Room& room, std::string_view typed) {
    const auto first = [&](auto matches) -> const RoomCamera* {
        const auto found = std::ranges::find_if(room.cameras, [&](const RoomCamera& camera) {
            return camera.orthographic_width == 0 && matches(without_namespace(camera.name));
        });
        return found == room.cameras.end() ? nullptr : &*found;
    };
    for (const std::string_view name :
         {typed, typed.substr(0, typed.rfind('_')), without_number(typed)}) {
        const std::string wanted = lower_case(name);
        if (const auto* camera =
                first([&](std::string_view own) { return lower_case(own) == wanted; })) {
            return camera;
        }
    }
    const auto number = parse_number(typed);
    return number ? first([&](std::string_view own) { return number_in(own) == number; }) : nullptr;
}

const RoomCamera* camera_facing(const Room& room, Vec3 point) {
    const RoomCamera* best = nullptr;
    float squarest = -infinity;
    for (const RoomCamera& camera : room.cameras) {
        const Mat4 world = camera_to_world(camera);
        const float squareness = glm::dot(Vec3{world[2]}, normalize_or(Vec3{world[3]} - point, up));
        if (camera.orthographic_width > 0 || squareness <= squarest) continue;
        squarest = squareness;
        best = &camera;
    }
    return best;
}

}  // namespace murk::maya
