#include "game/world/camera.hpp"

#include "game/walk/player.hpp"

namespace murk {

void aim_camera(World& world) {
    const View view = world.scripted_view.value_or(player_view(world));
    world.eye.now = view.eye;
    world.projection = view.projection;
}

void cut_camera(World& world) {
    aim_camera(world);
    world.eye.before = world.eye.now;
}

}  // namespace murk
