#include "game/world/camera.hpp"

#include "game/room/zones.hpp"
#include "game/walk/player.hpp"

namespace murk {

void aim_camera(World& world) {
    const Camera* camera = is_seen_from_outside(world) ? &follow_zones(world) : nullptr;
    if (world.scripted_camera != nullptr) camera = world.scripted_camera;
    if (world.scripted_view) camera = nullptr;

    const View view = camera != nullptr ? View{camera->eye, camera->projection}
                                        : world.scripted_view.value_or(player_view(world));
    world.eye.now = view.eye;
    world.projection = view.projection;
    if (std::exchange(world.camera, camera) != camera) world.eye.before = world.eye.now;
}

void cut_camera(World& world) {
    aim_camera(world);
    world.eye.before = world.eye.now;
}

}  // namespace murk
