#include "game/camera/camera.hpp"

#include "game/camera/zones.hpp"
#include "game/world/thing_data.hpp"

namespace murk {

void look_through(World& world, const Camera* camera) {
    const View view = camera != nullptr ? View{camera->eye, camera->projection}
                                        : world.scripted_view.value_or(player_view(world));
    world.eye.now = view.eye;
    world.projection = view.projection;
}

void update_camera(World& world) {
    const Camera* camera = is_third_person(world) ? &follow_zones(world) : nullptr;
    if (world.scripted_camera != nullptr) camera = world.scripted_camera;
    if (world.scripted_view) camera = nullptr;

    look_through(world, camera);
    if (std::exchange(world.camera, camera) != camera) world.eye.before = world.eye.now;
}

void cut_camera(World& world) {
    update_camera(world);
    world.eye.before = world.eye.now;
}

bool is_third_person(const World& world) {
    return world.level->fixed_cameras && !world.registry.all_of<Noclip>(world.player);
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
    return world.camera == nullptr && !world.scripted_view &&
           !world.registry.all_of<Noclip>(world.player);
}

}  // namespace murk
