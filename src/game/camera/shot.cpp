#include "game/camera/shot.hpp"

#include "core/choice.hpp"
#include "core/text.hpp"
#include "game/base/geometry.hpp"
#include "game/camera/camera.hpp"

namespace murk {

void CameraShot::look_at(Vec3 target) {
    constexpr float least = 1e-8f;  // square metres
    const Vec3 offset = target - eye;
    if (length_squared(offset) > least) pitch = pitch_of(offset);
    if (length_squared(horizontal(offset)) > least) yaw = yaw_of(offset);
}

CameraShot current_shot(const World& world) {
    const Placement& eye = world.eye.now;
    return {eye.position, level_yaw_of(eye.rotation), pitch_of(eye.rotation * Vec3{0, 0, -1}),
            glm::degrees(2 * portable::atan(1 / world.projection[1][1]))};
}

CameraShot mix(const CameraShot& from, const CameraShot& to, float fraction) {
    return {glm::mix(from.eye, to.eye, fraction),
            from.yaw + wrap_degrees(to.yaw - from.yaw) * fraction,
            glm::mix(from.pitch, to.pitch, fraction), glm::mix(from.fov, to.fov, fraction)};
}

void glide_to_shot(World& world, const CameraShot& shot) {
    world.scripted_view = {{shot.eye, look_rotation(shot.yaw, shot.pitch)}, perspective(shot.fov)};
    update_camera(world);
    stream_chunks(world);
}

void cut_to_shot(World& world, const CameraShot& shot) {
    glide_to_shot(world, shot);
    cut_camera(world);
}

void cut_to_level_camera(World& world, std::string_view name) {
    const std::vector<Camera>& cameras = world.level->cameras;
    const Camera* camera = find_by_name(cameras, name);
    if (camera == nullptr)
        refuse("this level has no camera called '{}'; {}", name,
               suggest(name, names_among(cameras)));
    world.scripted_view.reset();
    world.scripted_camera = camera;
    cut_camera(world);
    stream_chunks(world);
}

void restore_camera(World& world) {
    if (!world.scripted_view && world.scripted_camera == nullptr) return;
    world.scripted_view.reset();
    world.scripted_camera = nullptr;
    cut_camera(world);
    stream_chunks(world);
}

}  // namespace murk
