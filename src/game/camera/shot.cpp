#include "game/camera/shot.hpp"

#include "core/choice.hpp"
#include "core/text.hpp"
#include "game/base/geometry.hpp"
#include "game/camera/camera.hpp"
#include "game/camera/motion.hpp"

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

const Camera& level_camera(const World& world, std::string_view name) {
    const std::vector<Camera>& cameras = world.level->cameras;
    const Camera* camera = find_by_name(cameras, name);
    if (camera == nullptr)
        refuse("this level has no camera called '{}'; {}", name,
               suggest(name, names_among(cameras)));
    return *camera;
}

void cut_to_level_camera(World& world, const Camera& camera, float seconds) {
    world.scripted_view.reset();
    world.scripted_camera = &camera;
    world.camera_motion.seconds = seconds;
    cut_camera(world);
    stream_chunks(world);
}

Vec2 playing_span(const World& world, const Camera* camera) {
    if (camera != nullptr) return {camera->keys.front().seconds, camera->keys.back().seconds};
    Vec2 whole{infinity, -infinity};
    for (const Camera& each : world.level->cameras) {
        for (const Vec2& span : each.spans)
            whole = {std::min(whole.x, span.x), std::max(whole.y, span.y)};
    }
    if (whole.x > whole.y) {
        refuse(
            "this level's timeline has no cameras; in Blender, use Marker > Bind Camera to "
            "Markers, or play one camera by its name");
    }
    return whole;
}

void play_camera(World& world, const Camera* camera, float seconds, bool begins) {
    // A tick that falls on a marker or a cut must not miss it by rounding.
    seconds += 1e-5f * std::max(std::abs(seconds), 1.0f) / 8;
    if (camera == nullptr) {
        float latest = -infinity;
        for (const Camera& each : world.level->cameras) {
            for (const Vec2& span : each.spans) {
                if (span.x > seconds || span.x <= latest) continue;
                latest = span.x;
                camera = &each;
            }
        }
    }
    if (camera == nullptr) return;
    std::optional<float>& shown = world.camera_motion.seconds;
    if (begins || camera != world.scripted_camera ||
        keys_cut_between(*camera, shown.value_or(seconds), seconds))
        return cut_to_level_camera(world, *camera, seconds);
    shown = seconds;
    update_camera(world);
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
