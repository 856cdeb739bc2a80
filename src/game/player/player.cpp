#include "game/player/player.hpp"

#include "game/camera/camera.hpp"
#include "game/camera/follow.hpp"
#include "game/combat/vitals.hpp"
#include "game/figure/light_probe.hpp"
#include "game/movement/walker.hpp"
#include "game/world/thing_data.hpp"

namespace murk {
namespace {

void fly(World& world, Walker& walker, Vec3 velocity) {
    constexpr float haste = 2.5f;
    walker.mover = {.position = walker.mover.position + velocity * (haste * tick_seconds),
                    .owner = walker.mover.owner};
    sync_walker(world, world.player);
}

void steer_in_first_person(World& world, const Input& input) {
    auto [player, walker] = world.registry.get<Player, Walker>(world.player);
    walker.yaw = wrap_degrees(walker.yaw + input.now.look.x);
    player.pitch = std::clamp(player.pitch + input.now.look.y, -steepest_pitch, steepest_pitch);

    const PlayerSettings& chosen = world.settings.player;
    const Vec2 wish =
        input.movement() * (input.held(Action::Run) ? chosen.run_speed : chosen.walk_speed);
    const Vec3 along_view{wish.x, 0, -wish.y};
    if (world.registry.all_of<Noclip>(world.player)) {
        const Vec3 rise = up * (input.held(Action::Jump) ? chosen.walk_speed : 0);
        fly(world, walker, look_rotation(walker.yaw, player.pitch) * along_view + rise);
    } else if (walker.wish.velocity == Vec3{0}) {
        walker.wish = {look_rotation(walker.yaw) * along_view,
                       input.pressed(Action::Jump) && chosen.jump_height > 0};
    }
}

void command_body(World& world, const Input& input, const Input& pressed) {
    const auto [player, body] = world.registry.get<Player, PlayerBody>(world.player);
    // A player who is talking, or whom a script holds, stays as low as they were.
    const bool is_held = world.progress.story.holds_player || !body.controls.move;
    const bool stays_low = body.posture.crouched && body.posture.stance != Stance::Swimming;
    const Vec2 axes = input.movement();
    // Swimming and climbing go by where the player looks, which nobody can tell in a room.
    const float pitch = is_following(world)      ? world.follow.pitch - resting_follow_pitch
                        : is_third_person(world) ? 0
                                                 : player.pitch;
    body.command = {
        .crouch = is_held ? stays_low : pressed.held(Action::Crouch),
        .rise = input.held(Action::Jump),
        .pitch = pitch == 0 || axes == Vec2{0} ? 0 : pitch * axes.y / glm::length(axes)};
}

}  // namespace

Input without_held_controls(const World& world, Input input) {
    using enum Action;
    const FreeControls& free = player_body(world).controls;
    if (!free.look) input.now.look = {};
    if (!free.move) {
        input.now.move = {};
        for (const Action action : {Forward, Back, Left, Right, Run, Jump, Crouch})
            input.now.release(action);
    }
    if (!free.act) {
        for (const Action action : {Use, Attack, Aim, Magic, Reload}) input.now.release(action);
    }
    return input;
}

Entity spawn_player(World& world) {
    const PlayerSettings& chosen = world.settings.player;
    const Entity entity = world.registry.create();
    world.registry.emplace<Identity>(entity, "player", "(player)");
    world.registry.emplace<Transform>(entity);
    world.registry.emplace<Player>(entity);
    world.registry.emplace<PlayerBody>(entity).half_height = chosen.height / 2;
    add_walker(world, entity,
               {.radii = {chosen.radius, chosen.height / 2, chosen.radius},
                .step_height = chosen.step,
                .slope_limit = chosen.slope_limit,
                .gravity = chosen.gravity,
                .jump_height = chosen.jump_height},
               0);
    // The probe lights the weapon in the player's hand.
    if (world.player_rules.fights)
        world.registry.emplace<LightProbe>(entity, up * (chosen.height * 0.7f));
    return entity;
}

void control_player(World& world, const Input& input, const Input& pressed) {
    entt::registry& registry = world.registry;
    auto [player, walker] = registry.get<Player, Walker>(world.player);
    constexpr float lag_kept = 0.82f, glide_kept = 0.85f;  // each tick
    player.eye_lag = eye_lag_now(player, walker) * lag_kept;
    player.eye_glide *= glide_kept;
    walker.mover.stepped = 0;

    if (input.pressed(Action::Noclip) && registry.remove<Noclip>(world.player) == 0) {
        registry.emplace<Noclip>(world.player);
        registry.remove<Rider>(world.player);
        unlink_parent(world, world.player);
        player_body(world).posture = {.crouched = player_body(world).posture.crouched};
    } else if (input.pressed(Action::Noclip) && is_following(world)) {
        settle_follow_camera(world);
    }
    const bool is_led = walker.wish.velocity != Vec3{0};
    if (!is_third_person(world)) {
        steer_in_first_person(world, input);
    } else if (is_following(world)) {
        steer_with_follow_camera(world, input, pressed);
    } else if (!is_led) {
        steer_in_room(world, input);
    }
    if (is_third_person(world) && !is_led && player_condition(world) == HealthState::Danger)
        walker.wish.velocity *= world.player_rules.limp_speed;
    command_body(world, input, pressed);
}

}  // namespace murk
