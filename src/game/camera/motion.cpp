#include "game/camera/motion.hpp"

#include "game/base/geometry.hpp"
#include "game/base/values.hpp"

namespace murk {
namespace {

const Rails& rails_of(const World& world, const Camera& camera) {
    return world.caches.camera_rails.try_emplace(&camera, camera.track).first->second;
}

auto key_after(const Camera& camera, float seconds) {
    return std::ranges::upper_bound(camera.keys, seconds, {}, &CameraKey::seconds);
}

/// Returns the view before it turns to the player.
View unturned_view(const World& world, const Camera& camera, const CameraMotion& motion) {
    View view{camera.eye, camera.projection};
    if (!camera.keys.empty() && motion.seconds && &camera == world.scripted_camera) {
        const auto next = key_after(camera, *motion.seconds);
        const CameraKey& from = next == camera.keys.begin() ? *next : next[-1];
        const CameraKey& to = next == camera.keys.end() ? from : *next;
        const float share =
            &from == &to ? 0 : (*motion.seconds - from.seconds) / (to.seconds - from.seconds);
        view = {mix(from.eye, to.eye, share),
                from.projection + (to.projection - from.projection) * share};
    }
    if (!camera.track.points.empty())
        view.eye.position = rails_of(world, camera).point(motion.along);
    return view;
}

View view_in_motion(const World& world, const Camera& camera, const CameraMotion& motion) {
    View view = unturned_view(world, camera, motion);
    if (!camera.pan) return view;
    const Vec2 angles{motion.yaw, pitch_of(motion.focus - view.eye.position)};
    Quat& rotation = view.eye.rotation;
    if (!camera.plate || !camera.plate->pan) {
        rotation = turned_to(rotation, angles);
        return view;
    }
    const PlatePan& pan = *camera.plate->pan;
    const Vec3 way = glm::conjugate(pan.axes) * look_direction(angles.x, angles.y);
    rotation = pan.axes * turned_to(glm::conjugate(pan.axes) * rotation,
                                    pan.limited({yaw_of(way), pitch_of(way)}));
    return view;
}

/// Returns `otherwise` if the focus is straight above or below the eye.
float yaw_to_focus(Vec3 eye, Vec3 focus, float otherwise) {
    return length_squared(horizontal(focus - eye)) > 1e-8f ? yaw_of(focus - eye) : otherwise;
}

CameraMotion settled_motion(const World& world, const Camera& camera, Vec3 middle) {
    CameraMotion motion{.focus = middle, .seconds = world.camera_motion.seconds};
    if (!camera.track.points.empty()) motion.along = rails_of(world, camera).nearest(middle);
    motion.yaw = yaw_to_focus(unturned_view(world, camera, motion).eye.position, middle,
                              level_yaw_of(camera.eye.rotation));
    return motion;
}

}  // namespace

Vec3 player_middle(const World& world) {
    const Walker& walker = world.player_walker();
    return walker.mover.position + up * walker.settings.radii.y;
}

View settled_view(const World& world, const Camera& camera, Vec3 middle) {
    return view_in_motion(world, camera, settled_motion(world, camera, middle));
}

View moving_view(const World& world, const Camera& camera) {
    return view_in_motion(world, camera, world.camera_motion);
}

void settle_motion(World& world, const Camera& camera) {
    if (camera.pan) world.camera_motion = settled_motion(world, camera, player_middle(world));
}

void advance_motion(World& world, const Camera& camera) {
    if (!camera.pan) return;
    constexpr float easing = 0.1f;         // of what is left, in each tick
    constexpr float fastest_ride = 0.25f;  // metres a tick
    constexpr float furthest_off = 0.3f;   // of the way from the picture's middle to its top
    CameraMotion& motion = world.camera_motion;
    const Vec3 middle = player_middle(world);
    if (!camera.track.points.empty()) {
        const Rails& rails = rails_of(world, camera);
        float gap = rails.nearest(middle) - motion.along;
        if (rails.looped() && rails.length() > 0) gap = std::remainder(gap, rails.length());
        motion.along =
            rails.on_track(motion.along + std::clamp(gap * easing, -fastest_ride, fastest_ride));
    }

    // A long lens would lose a running player if the focus could trail by any distance.
    const View view = unturned_view(world, camera, motion);
    const Vec4 ahead{0, 0, -glm::distance(view.eye.position, middle), 1};
    const float most = furthest_off * std::abs((view.projection * ahead).w / view.projection[1][1]);
    const Vec3 lag = (motion.focus - middle) * (1 - easing);
    motion.focus = middle + (glm::length(lag) > most ? normalize_or(lag, {}) * most : lag);

    // The limit keeps the picture from flipping as the player passes underneath.
    const float turn = yaw_to_focus(view.eye.position, motion.focus, motion.yaw) - motion.yaw;
    motion.yaw =
        wrap_degrees(motion.yaw + std::clamp(wrap_degrees(turn), -fastest_pan, fastest_pan));
}

bool keys_cut_between(const Camera& camera, float from, float to) {
    const auto end = key_after(camera, std::max(from, to));
    return std::ranges::adjacent_find(key_after(camera, from), end, {}, &CameraKey::seconds) != end;
}

void serialize_camera_motion(Archive archive, World& world) {
    const Camera* camera = world.camera;
    if (camera == nullptr || (!camera->pan && camera->keys.empty())) return;
    CameraMotion& motion = world.camera_motion;
    // The camera may have stood still when the game was saved.
    if (archive.is_reading()) settle_motion(world, *camera);
    const auto saved = archive.entry("camera_motion");
    if (!saved) return;
    (*saved)("seconds", motion.seconds);
    if (!camera->pan) return;
    (*saved)("focus", motion.focus);
    (*saved)("yaw", motion.yaw, -180, 180);
    (*saved)("along", motion.along, 0, 1e7f);
    if (archive.is_reading()) motion.focus = sanitized(motion.focus);
}

}  // namespace murk
