#include "import/room/scene.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "import/image/plate.hpp"
#include "import/room/camera.hpp"
#include "import/room/shapes.hpp"

namespace murk {
namespace {

/// From the floor to well above the highest thing, and wide enough to seem endless.
Aabb room_extent(const Room& room) {
    constexpr float margin = 50, headroom = 10;
    Aabb extent;
    for (const RoomBox& solid : room.boxes) extent.add(solid.box);
    for (const RoomBox& trigger : room.triggers) extent.add(trigger.box);
    for (const RoomSpawn& spawn : room.spawns()) extent.add(spawn.position);
    for (const RoomExit& exit : room.exits) extent.add(exit.position);
    for (const RoomEntity& entity : room.entities) extent.add(entity.position);
    if (extent.empty()) extent.add(Vec3{0});
    extent = extent.grown({margin, headroom, margin});
    extent.min.y = room.floor_height();
    return extent;
}

class RoomBuilder {
public:
    RoomBuilder(const Room& room, Problems& problems) : room_(room), problems_(problems) {}

    SourceScene build() && {
        scene_.file = room_.file;
        scene_.fixed_cameras = true;
        scene_.materials = room_materials();
        add_solids();
        add_cameras();
        for (const RoomBox& trigger : room_.triggers) add_trigger(trigger);
        for (const RoomSpawn& spawn : room_.spawns()) {
            add(spawn.name, spawn.line, {spawn.position, look_rotation(spawn.yaw)})
                .properties["entity"] = std::string{"spawn"};
        }
        for (const RoomExit& exit : room_.exits) add_exit(exit);
        for (const RoomLight& light : room_.lights) add_light(light);
        for (const RoomEntity& entity : room_.entities) add_entity(entity);
        return std::move(scene_);
    }

private:
    SourceNode& add(std::string name, int line, const NodeTransform& local = {}) {
        return scene_.nodes.emplace_back(SourceNode{
            .name = std::move(name), .world = local.matrix(), .local = local, .line = line});
    }

    SourceNode& give_mesh(SourceNode& node, SourceMesh mesh) {
        node.mesh = static_cast<int>(scene_.meshes.size());
        mesh.name = node.name;
        scene_.meshes.push_back(std::move(mesh));
        return node;
    }

    SourceNode& imply_mesh(SourceNode& node, SourceMesh mesh) {
        node.implied = true;
        return give_mesh(node, std::move(mesh));
    }

    void add_solids() {
        imply_mesh(add("floor", 0), floor_mesh(extent_));
        imply_mesh(add("fence", 0), fence_mesh(extent_)).properties["visible"] = false;
        int number = 0;
        for (const RoomBox& solid : room_.boxes) {
            give_mesh(add(format_text("bbox {}", ++number), solid.line),
                      box_mesh(solid.box, WallMaterial, extent_.min.y));
        }
    }

    void add_cameras() {
        PlateReader plates{Path{room_.file}.parent_path(), scene_.companions, problems_};
        for (const RoomCamera& camera : room_.cameras) {
            const auto image_in = [&](const std::vector<RoomImage>& images) {
                const auto found = std::ranges::find(images, camera.name, &RoomImage::camera);
                return found == images.end() ? RoomImage{} : *found;
            };
            const RoomImage picture = image_in(room_.plates), depth = image_in(room_.depths);
            const glm::dmat4 world = camera_to_world(camera);
            add(camera.name, camera.line, {Vec3{world[3]}, Quat{glm::quat_cast(world)}}).camera =
                static_cast<int>(scene_.cameras.size());
            scene_.cameras.push_back(
                {.name = camera.name,
                 .projection = camera_projection(camera, extent_),
                 .plate = plates.read(camera.name, {picture.file, {room_.file, picture.line}},
                                      {depth.file, {room_.file, depth.line}}, depth.scale)});
        }
    }

    void add_trigger(const RoomBox& trigger) {
        // A box with no thickness would have no mesh.
        Aabb box = trigger.box;
        box.max = glm::max(box.max, box.min + 0.01f);
        imply_mesh(add("trigger_" + trigger.camera, trigger.line), box_mesh(box, WallMaterial))
            .properties["zone"] = trigger.camera;
    }

    /// A column through the whole room, since an exit's height does not count.
    void add_exit(const RoomExit& exit) {
        constexpr float half_width = 0.5f;
        constexpr double use_reach = 1.5;
        const float half_height =
            std::max(exit.position.y - extent_.min.y, extent_.max.y - exit.position.y);
        Properties& properties =
            add(exit.level.empty() ? "exit" : "exit_" + exit.level, exit.line,
                {exit.position, look_rotation(0), {half_width, half_height, half_width}})
                .properties;
        properties = exit.parameters;
        properties["entity"] = std::string{"exit"};
        properties["level"] = exit.level;
        if (!exit.spawn.empty()) properties["spawn"] = exit.spawn;
        properties.emplace("reach", use_reach);
    }

    void add_light(const RoomLight& light) {
        const Quat aim = look_rotation(yaw_of(light.direction), pitch_of(light.direction));
        add(light.light.name, light.line, {light.position, aim}).light =
            static_cast<int>(scene_.lights.size());
        scene_.lights.push_back(light.light);
    }

    void add_entity(const RoomEntity& entity) {
        SourceNode& node =
            add(entity.name, entity.line, {entity.position, look_rotation(entity.yaw)});
        node.properties = entity.properties;
        if (!entity.box.empty()) give_mesh(node, box_mesh(entity.box, EntityMaterial));
    }

    const Room& room_;
    Problems& problems_;
    Aabb extent_ = room_extent(room_);
    SourceScene scene_;
};

}  // namespace

SourceScene room_scene(const Room& room, Problems& problems) {
    return RoomBuilder{room, problems}.build();
}

}  // namespace murk
