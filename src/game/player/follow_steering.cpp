// The player's controls under the follow camera.
#include "game/player/player.hpp"

#include "game/camera/follow.hpp"
#include "game/movement/walker.hpp"
#include "game/world/thing_data.hpp"

namespace murk {

void steer_with_follow_camera(World& world, const Input& input, const Input& pressed) {
    auto [player, walker] = world.registry.get<Player, Walker>(world.player);
    const FollowCamera& follow = world.follow;
    turn_follow_camera(world, pressed.now.look);
    // A cart turns its rider, and the camera goes round with them.
    if (world.registry.all_of<Rider>(world.player))
        walker.yaw = wrap_degrees(walker.yaw + pressed.now.look.x);
    // What the player holds or throws points where they aim, and otherwise straight ahead.
    const bool aims = input.held(Action::Aim) || world.weapon_state.aiming ||
                      world.weapon_state.activity == WeaponState::Activity::Attack;
    player.pitch = glm::mix(player.pitch, aims ? follow.pitch : 0, 0.25f);
    if (std::abs(player.pitch) < 0.01f) player.pitch = 0;
    if (walker.wish.velocity != Vec3{0}) return;

    const PlayerSettings& chosen = world.settings.player;
    constexpr float aiming_share = 0.5f;  // of the walking speed
    const float speed = aims                      ? chosen.walk_speed * aiming_share
                        : input.held(Action::Run) ? chosen.run_speed
                                                  : chosen.walk_speed;
    const Vec2 stick = input.movement();
    const Vec3 way = look_rotation(follow.yaw) * Vec3{stick.x, 0, -stick.y};
    walker.wish = {way * speed, input.pressed(Action::Jump) && chosen.jump_height > 0};
    if (world.registry.all_of<Rider>(world.player)) return;

    // These are degrees a tick. Only the figure waits for the turn.
    constexpr float aiming_turn = 30, walking_turn = 14;
    if (aims) {
        turn_walker(walker, follow.yaw, aiming_turn);
    } else if (stick != Vec2{0}) {
        turn_walker(walker, yaw_of(way), walking_turn);
    }
}

}  // namespace murk
