#include "game/camera/camera.hpp"

#include "game/camera/follow.hpp"
#include "game/camera/motion.hpp"
#include "game/camera/zones.hpp"
#include "game/world/thing_data.hpp"

namespace murk {

void look_through(World& world, const Camera* camera) {
    const View view = camera != nullptr     ? moving_view(world, *camera)
                      : is_following(world) ? follow_view(world)
                                            : world.scripted_view.value_or(player_view(world));
    world.eye.now = view.eye;
    world.projection = view.projection;
}

void tick_camera(World& world) {
    if (world.camera != nullptr) advance_motion(world, *world.camera);
    if (is_following(world)) {
        if (world.registry.all_of<Rider>(world.player))
            world.follow.yaw = world.player_walker().yaw;
        advance_follow_camera(world);
    }
    update_camera(world);
}

void update_camera(World& world) {
    const Camera* camera = is_in_room(world) ? &follow_zones(world) : nullptr;
    if (world.scripted_camera != nullptr) camera = world.scripted_camera;
    if (world.scripted_view) camera = nullptr;

    const bool is_cut = std::exchange(world.camera, camera) != camera;
    if (is_cut && camera != nullptr) settle_motion(world, *camera);
    look_through(world, camera);
    if (is_cut) world.eye.before = world.eye.now;
    if (is_following(world)) keep_eye_path_clear(world);
}

void cut_camera(World& world) {
    if (world.camera != nullptr) settle_motion(world, *world.camera);
    if (is_following(world)) settle_follow_camera(world);
    update_camera(world);
    world.eye.before = world.eye.now;
}

bool shows_hero(const World& world) {
    return world.level->fixed_cameras || world.settings.player.view == PlayerView::Follow;
}

bool is_third_person(const World& world) {
    return shows_hero(world) && !world.registry.all_of<Noclip>(world.player);
}

bool is_in_room(const World& world) {
    return world.level->fixed_cameras && is_third_person(world);
}

bool is_following(const World& world) {
    return !world.level->fixed_cameras && is_third_person(world) && !world.scripted_view &&
           world.scripted_camera == nullptr;
}

float player_eye_height(const World& world) {
    const PlayerSettings& chosen = world.settings.player;
    // A crouch or a script's scale changes the body, and the eye keeps its place on it.
    const float stature = 2 * world.player_walker().settings.radii.y / chosen.height;
    return std::min(chosen.eye_height, chosen.height * eye_share) * stature;
}

View player_view(const World& world) {
    const auto [player, walker] = world.registry.get<Player, Walker>(world.player);
    const auto* rider = world.registry.try_get<Rider>(world.player);
    const float height = player_eye_height(world) - eye_lag_now(player, walker) -
                         (rider != nullptr ? rider->crouch : 0);
    Quat rotation = look_rotation(walker.yaw, player.pitch);
    if (const auto* edits = world.registry.try_get<EntityEdits>(world.player);
        edits && edits->angles)
        rotation *= roll_rotation(edits->angles->z);
    return {{walker.mover.position + up * height + player.eye_glide, rotation},
            perspective(world.settings.player.fov)};
}

float eye_lag_now(const Player& player, const Walker& walker) {
    const float most = walker.settings.step_height * 1.5f;
    return std::clamp(player.eye_lag + walker.mover.stepped, -most, most);
}

bool is_first_person_view(const World& world) {
    return world.camera == nullptr && !world.scripted_view && !is_following(world) &&
           !world.registry.all_of<Noclip>(world.player);
}

}  // namespace murk
