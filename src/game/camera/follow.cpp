#include "game/camera/follow.hpp"

#include "collide/ellipsoid.hpp"
#include "game/camera/camera.hpp"
#include "game/camera/motion.hpp"
#include "game/world/thing_data.hpp"

namespace murk {
namespace {

constexpr float lowest_follow_pitch = -70, highest_follow_pitch = 55;  // degrees

/// The camera is a ball of this radius. It fits within the body, and so always starts in the clear.
float camera_radius(const World& world) {
    const Vec3 radii = world.player_walker().settings.radii;
    return 0.55f * std::min(radii.x, radii.y);
}

/// Lengths are given for a player of 1.8 m, and are multiplied by this.
float hero_scale(const World& world) {
    return player_body(world).half_height / 0.9f;
}

float neck_height(const World& world) {
    const Walker& walker = world.player_walker();
    return walker.mover.position.y + 1.7f * walker.settings.radii.y;
}

/// Returns the share of `way` that a ball can go. Actors and what the player carries are no bar.
float clear_share(const World& world, Vec3 from, Vec3 way, float radius) {
    const float length = glm::length(way);
    if (length < 1e-6f) return 1;
    const Entity carried = player_body(world).carried;
    const auto hit = sweep({from, Vec3{radius}}, way, world.collision,
                           {carried != no_entity ? owner_of(carried) : no_owner, no_owner, true});
    // It stops short, so that the next sweep does not begin in contact.
    return hit ? std::max(hit->distance - radius * 0.05f, 0.0f) / length : 1;
}

/// The straight line from the player's neck to where the camera would like to be.
struct Boom {
    Vec3 start, way;
    float clear = 1;  // the share of it that is free of walls
};

Boom boom_of(const World& world) {
    const FollowCamera& follow = world.follow;
    const float radius = camera_radius(world), scale = hero_scale(world);
    const Vec3 middle = player_middle(world), rise = up * (follow.height - middle.y);
    const Vec3 start = middle + rise * clear_share(world, middle, rise, radius);

    // A wall at the shoulder takes away only the step aside, and not the distance too.
    const Quat rotation = look_rotation(follow.yaw, follow.pitch);
    const Vec3 aside = rotation * Vec3{0.55f * scale * follow.aim, 0, 0};
    const float distance = world.settings.player.follow_distance;
    const float back = glm::mix(distance, std::min(distance, 1.7f * scale), follow.aim);
    const Vec3 way = aside * clear_share(world, start, aside, radius) +
                     rotation * Vec3{0, 0.15f * scale * follow.aim, back};
    return {start, way, clear_share(world, start, way, radius)};
}

}  // namespace

View follow_view(const World& world) {
    const FollowCamera& follow = world.follow;
    const Boom boom = boom_of(world);
    // The corners of the near plane stay well inside the ball, however wide the picture is.
    const float fov = world.settings.player.fov;
    const Mat4 lens = widened({{}, perspective(fov)}, Aspect::Wide).projection;
    const float corner = glm::length(Vec3{1 / lens[0][0], 1 / lens[1][1], 1});
    return {{boom.start + boom.way * std::min(follow.reach, boom.clear),
             look_rotation(follow.yaw, follow.pitch)},
            perspective(fov, std::min(0.05f, 0.45f * camera_radius(world) / corner))};
}

void turn_follow_camera(World& world, Vec2 look) {
    FollowCamera& follow = world.follow;
    follow.yaw = wrap_degrees(follow.yaw + look.x);
    follow.pitch = std::clamp(follow.pitch + look.y, lowest_follow_pitch, highest_follow_pitch);
}

void settle_follow_camera(World& world) {
    world.follow = {world.player_walker().yaw, resting_follow_pitch, neck_height(world)};
}

void advance_follow_camera(World& world) {
    FollowCamera& follow = world.follow;
    const float neck = neck_height(world), most_lag = 0.6f * hero_scale(world);
    follow.height = neck + std::clamp((follow.height - neck) * 0.85f, -most_lag, most_lag);
    follow.aim = glm::mix(follow.aim, world.weapon_state.aiming ? 1.0f : 0.0f, 0.2f);
    if (follow.aim < 1e-4f) follow.aim = 0;
    // A wall pulls the camera in at once, and it drifts back out.
    follow.reach = std::min(boom_of(world).clear, glm::mix(follow.reach, 1.0f, 0.06f));
}

void keep_eye_path_clear(World& world) {
    Vec3& before = world.eye.before.position;
    const Vec3 now = world.eye.now.position;
    if (clear_share(world, now, before - now, 0.7f * camera_radius(world)) < 1) before = now;
}

bool is_camera_in_hero(const World& world, Vec3 eye) {
    const Walker& walker = world.player_walker();
    Vec3 nearest = walker.mover.position;
    nearest.y = std::clamp(eye.y, nearest.y, neck_height(world));
    return is_following(world) && glm::distance(eye, nearest) < 0.55f * hero_scale(world);
}

Vec3 follow_aim_point(const World& world, float range) {
    const Vec3 eye = world.eye.now.position;
    const Vec3 sight = look_direction(world.follow.yaw, world.follow.pitch);
    // Whatever is between the camera and the player is behind the weapon.
    const Vec3 neck = horizontal(player_middle(world)) + up * neck_height(world);
    const Vec3 from = eye + sight * std::max(glm::dot(neck - eye, sight), 0.0f);
    const auto hit = world.collision.cast_ray({from, sight, range}, {owner_of(world.player)});
    return from + sight * (hit ? std::max(hit->distance, 0.5f * hero_scale(world)) : range);
}

void serialize_follow_camera(Archive archive, World& world) {
    if (world.level->fixed_cameras || !shows_hero(world)) return;
    // The level may have been in first person when the game was saved.
    if (archive.is_reading()) settle_follow_camera(world);
    const auto saved = archive.entry("follow");
    if (!saved) return;
    FollowCamera& follow = world.follow;
    (*saved)("yaw", follow.yaw, -180, 180);
    (*saved)("pitch", follow.pitch, lowest_follow_pitch, highest_follow_pitch);
    (*saved)("height", follow.height, -1e7f, 1e7f);
    (*saved)("reach", follow.reach, 0, 1);
    (*saved)("aim", follow.aim, 0, 1);
}

}  // namespace murk
