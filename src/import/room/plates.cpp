#include "import/room/plates.hpp"

#include <algorithm>

#include "core/format.hpp"

namespace murk {
namespace {

bool has_same_flags(const RoomImage& one, const RoomImage& other) {
    return one.camera == other.camera && one.condition.implies(other.condition) &&
           other.condition.implies(one.condition);
}

const RoomImage* image_like(const std::vector<RoomImage>& images, const RoomImage& wanted) {
    const auto found = std::ranges::find_if(
        images, [&](const RoomImage& image) { return has_same_flags(image, wanted); });
    return found == images.end() ? nullptr : &*found;
}

/// Puts a frame's number, from 1, in place of the last run of # signs, as Blender does.
std::string numbered(std::string file, int frame) {
    const std::size_t last = file.rfind('#');
    if (frame == 0 || last == std::string::npos) return file;
    const std::size_t first = file.find_last_not_of('#', last) + 1, count = last + 1 - first;
    return file.replace(first, count, format_text("{:0{}}", frame, count));
}

}  // namespace

void read_room_plates(const Room& room, PlateReader& reader, SourceCamera& camera,
                      Problems& problems) {
    const RoomImage plain{camera.name};
    const auto read = [&](const RoomImage& picture, int frame, bool is_variant) {
        const RoomImage* depth = image_like(room.depths, picture);
        if (depth == nullptr) depth = image_like(room.depths, plain);
        if (depth == nullptr) depth = &plain;
        return reader.read(camera.name, {numbered(picture.file, frame), {room.file, picture.line}},
                           {numbered(depth->file, frame), {room.file, depth->line}}, depth->scale,
                           is_variant);
    };
    std::vector<const RoomImage*> own;
    for (const RoomImage& picture : room.plates) {
        if (picture.camera == camera.name) own.push_back(&picture);
    }
    if (own.empty()) return;
    const RoomImage* first = image_like(room.plates, plain);
    for (const RoomImage* picture : own) {
        if (first == nullptr && picture->condition.when.empty()) first = picture;
    }
    if (first == nullptr) {
        throw ContentError{
            {room.file, own.front()->line},
            format_text("camera '{}' has no plate for when no flag is set; add a 'bg' "
                        "line with no 'when'",
                        camera.name)};
    }
    camera.plate = read(*first, std::min(first->frames, 1), false);
    for (const RoomImage* picture : own) {
        if (!camera.plate.picture || (own.size() == 1 && picture->frames == 0)) break;
        SourcePlateVariant variant{.condition = picture->condition, .fps = picture->fps};
        if (picture != first) variant.still = read(*picture, std::min(picture->frames, 1), true);
        for (int frame = 1; frame <= picture->frames; ++frame)
            variant.frames.push_back(frame > 1 ? read(*picture, frame, true) : SourcePlate{});
        camera.variants.push_back(std::move(variant));
    }
    for (const RoomImage& depth : room.depths) {
        if (depth.camera != camera.name || has_same_flags(depth, plain) ||
            image_like(room.plates, depth) != nullptr)
            continue;
        problems.warn({room.file, depth.line},
                      "no 'bg' line has the same flags, so this line is left out; add one");
    }
}

}  // namespace murk
