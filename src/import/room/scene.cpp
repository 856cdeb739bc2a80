#include <algorithm>

#include "core/format.hpp"
#include "import/image/image.hpp"
#include "import/room/camera.hpp"
#include "import/room/plates.hpp"
#include "import/room/room.hpp"
#include "import/source_scene.hpp"

namespace murk {
namespace {

/// Indices into `room_materials`.
enum RoomMaterial : std::uint8_t { FloorMaterial, WallMaterial, EntityMaterial };

constexpr float chequer_metres = 2;

/// The side of `box` that is lowest or highest along `axis`.
void add_box_side(SourceMesh& mesh, const Aabb& box, int axis, bool high, bool outwards,
                  RoomMaterial material) {
    const int across = (axis + 1) % 3, along = (axis + 2) % 3;
    if (box.size()[across] == 0 || box.size()[along] == 0) return;
    if (mesh.primitives.empty() || mesh.primitives.back().material != material) {
        mesh.primitives.push_back({material});
    }
    SourcePrimitive& primitive = mesh.primitives.back();
    const auto first = static_cast<std::uint32_t>(primitive.positions.size());
    for (int i = 0; i < 4; ++i) {
        Vec3 corner = high ? box.max : box.min;
        corner[across] = (i == 1 || i == 2 ? box.max : box.min)[across];
        corner[along] = (i >= 2 ? box.max : box.min)[along];
        primitive.positions.push_back(corner);
        primitive.uvs.push_back(Vec2{corner[across], corner[along]} / chequer_metres);
    }
    for (const std::uint32_t i : {0, 1, 2, 0, 2, 3}) {
        primitive.triangles.push_back(first + (high == outwards ? i : 3 - i));
    }
}

/// Each is a chequer of one-metre squares, so that distance and movement can be judged.
std::vector<SourceMaterial> room_materials() {
    const Ref<Image> image = chequer_image("chequer", 16, 8, {232, 232, 232}, {200, 200, 200});
    return {{"floor", {0.30f, 0.34f, 0.38f, 1}, image},
            {"wall", {0.72f, 0.64f, 0.52f, 1}, image},
            {"entity", {0.55f, 0.25f, 0.12f, 1}, image}};
}

/// A top at `floor_height` takes the floor's material, so that the two cannot be told apart.
SourceMesh box_mesh(const Aabb& box, RoomMaterial material, float floor_height = infinity) {
    SourceMesh mesh;
    for (const int axis : {0, 2, 1}) {
        for (const bool high : {false, true}) {
            const bool is_floor = axis == 1 && high && std::abs(box.max.y - floor_height) < 0.01f;
            add_box_side(mesh, box, axis, high, true, is_floor ? FloorMaterial : material);
        }
    }
    return mesh;
}

/// The bottom of `box`, facing up.
SourceMesh floor_mesh(const Aabb& box) {
    SourceMesh mesh;
    add_box_side(mesh, box, 1, false, false, FloorMaterial);
    return mesh;
}

/// The sides of `box`, facing in.
SourceMesh fence_mesh(const Aabb& box) {
    SourceMesh mesh;
    for (const int axis : {0, 2}) {
        for (const bool high : {false, true})
            add_box_side(mesh, box, axis, high, false, WallMaterial);
    }
    return mesh;
}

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

SourceNode& add_room_node(SourceScene& scene, std::string name, int line,
                          const NodeTransform& local = {}) {
    return scene.nodes.emplace_back(
        SourceNode{.name = std::move(name), .world = local.matrix(), .local = local, .line = line});
}

SourceNode& give_mesh(SourceScene& scene, SourceNode& node, SourceMesh mesh) {
    node.mesh = static_cast<int>(scene.meshes.size());
    mesh.name = node.name;
    scene.meshes.push_back(std::move(mesh));
    return node;
}

/// Adds a node with a mesh that the maker did not model.
SourceNode& add_implied_mesh(SourceScene& scene, std::string name, int line, SourceMesh mesh) {
    SourceNode& node = add_room_node(scene, std::move(name), line);
    node.implied = true;
    return give_mesh(scene, node, std::move(mesh));
}

void add_room_solids(SourceScene& scene, const Room& room, const Aabb& extent) {
    add_implied_mesh(scene, "floor", 0, floor_mesh(extent));
    add_implied_mesh(scene, "fence", 0, fence_mesh(extent)).properties["visible"] = false;
    for (int number = 0; const RoomBox& solid : room.boxes) {
        SourceNode& node = add_room_node(scene, format_text("bbox {}", ++number), solid.line);
        write_condition(solid.condition, node.properties);
        give_mesh(scene, node, box_mesh(solid.box, WallMaterial, extent.min.y));
    }
}

void add_room_cameras(SourceScene& scene, const Room& room, const Aabb& extent,
                      Problems& problems) {
    PlateReader plates{Path{room.file}.parent_path(), scene.companions, problems};
    for (const RoomCamera& camera : room.cameras) {
        const glm::dmat4 world = camera_to_world(camera);
        SourceNode& node = add_room_node(scene, camera.name, camera.line,
                                         {Vec3{world[3]}, Quat{glm::quat_cast(world)}});
        node.camera = static_cast<int>(scene.cameras.size());
        SourceCamera& source = scene.cameras.emplace_back(
            SourceCamera{.name = camera.name, .projection = camera_projection(camera, extent)});
        if (camera.pan_fov) {
            node.properties["pan"] = true;
            source.properties["pan_fov"] = *camera.pan_fov;
        }
        read_room_plates(room, plates, source, problems);
    }
}

void add_room_trigger(SourceScene& scene, const RoomBox& trigger) {
    // A box with no thickness would have no mesh.
    Aabb box = trigger.box;
    box.max = glm::max(box.max, box.min + 0.01f);
    add_implied_mesh(scene, "trigger_" + trigger.camera, trigger.line, box_mesh(box, WallMaterial))
        .properties["zone"] = trigger.camera;
}

/// A column through the whole room, since an exit's height does not count.
void add_room_exit(SourceScene& scene, const RoomExit& exit, const Aabb& extent) {
    constexpr float half_width = 0.5f;
    constexpr double use_reach = 1.5;
    const float half_height =
        std::max(exit.position.y - extent.min.y, extent.max.y - exit.position.y);
    Properties& properties =
        add_room_node(scene, exit.level.empty() ? "exit" : "exit_" + exit.level, exit.line,
                      {exit.position, look_rotation(0), {half_width, half_height, half_width}})
            .properties;
    properties = exit.parameters;
    properties["entity"] = std::string{"exit"};
    properties["level"] = exit.level;
    if (!exit.spawn.empty()) properties["spawn"] = exit.spawn;
    properties.emplace("reach", use_reach);
}

void add_room_light(SourceScene& scene, const RoomLight& light) {
    const Quat aim = look_rotation(yaw_of(light.direction), pitch_of(light.direction));
    add_room_node(scene, light.light.name, light.line, {light.position, aim}).light =
        static_cast<int>(scene.lights.size());
    scene.lights.push_back(light.light);
}

void add_room_entity(SourceScene& scene, const RoomEntity& entity) {
    SourceNode& node = add_room_node(scene, entity.name, entity.line,
                                     {entity.position, look_rotation(entity.yaw)});
    node.properties = entity.properties;
    if (!entity.box.empty()) give_mesh(scene, node, box_mesh(entity.box, EntityMaterial));
}

}  // namespace

SourceScene room_scene(const Room& room, Problems& problems) {
    SourceScene scene{.file = room.file, .materials = room_materials(), .fixed_cameras = true};
    const Aabb extent = room_extent(room);
    add_room_solids(scene, room, extent);
    add_room_cameras(scene, room, extent, problems);
    for (const RoomBox& trigger : room.triggers) add_room_trigger(scene, trigger);
    for (const RoomSpawn& spawn : room.spawns()) {
        add_room_node(scene, spawn.name, spawn.line, {spawn.position, look_rotation(spawn.yaw)})
            .properties["entity"] = std::string{"spawn"};
    }
    for (const RoomExit& exit : room.exits) add_room_exit(scene, exit, extent);
    for (const RoomLight& light : room.lights) add_room_light(scene, light);
    for (const RoomEntity& entity : room.entities) add_room_entity(scene, entity);
    return scene;
}

}  // namespace murk
