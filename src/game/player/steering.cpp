#include "game/player/player.hpp"

#include "game/base/geometry.hpp"
#include "game/camera/motion.hpp"
#include "game/movement/walker.hpp"

namespace murk {
namespace {

float speed_asked(const PlayerSettings& player, const Input& input) {
    return input.held(Action::Run) ? player.run_speed : player.walk_speed;
}

bool asks_for_quick_turn(const TickInput& input) {
    return input.holds(Action::Run) && Input{input}.axes().y < -0.6f;
}

void steer_as_tank(const Settings& settings, const Input& input, Steering& steering,
                   Walker& walker) {
    constexpr float quick_turn_step = 15;  // degrees a tick
    constexpr float backward_share = 0.6f;
    if (steering.quick_turn <= 0 && asks_for_quick_turn(input.now) &&
        !asks_for_quick_turn(input.before)) {
        steering.quick_turn = 180;
    }
    if (steering.quick_turn > 0) {
        steering.quick_turn -= quick_turn_step;
        walker.yaw = wrap_degrees(walker.yaw + quick_turn_step);
        return;
    }
    const Vec2 axes = input.axes();
    walker.yaw = wrap_degrees(walker.yaw + input.now.look.x -
                              axes.x * settings.controls.turn_speed * tick_seconds);
    const float speed = axes.y > 0 ? speed_asked(settings.player, input)
                                   : settings.player.walk_speed * backward_share;
    walker.wish.velocity = look_direction(walker.yaw) * (axes.y * speed);
}

/// Returns the yaw that "up" on the stick stands for. `lean` is in degrees left of up.
float yaw_of_up(Steering& steering, float camera_yaw, float lean) {
    // This exceeds the 45 degrees between two keys, so that a swerve keeps the old direction.
    constexpr float large_turn = 60;
    if (steering.up_yaw && *steering.up_yaw != camera_yaw) {
        if (!steering.lean_at_cut) steering.lean_at_cut = lean;
        if (std::abs(wrap_degrees(lean - *steering.lean_at_cut)) < large_turn)
            return *steering.up_yaw;
    }
    steering.lean_at_cut.reset();
    steering.up_yaw = camera_yaw;
    return camera_yaw;
}

void steer_by_camera(const World& world, const Input& input, Steering& steering, Walker& walker) {
    const Vec2 stick = input.movement();
    if (stick == Vec2{0}) {
        steering.up_yaw.reset();
        return;
    }
    const float lean = yaw_of({stick.x, 0, -stick.y});
    // A stick held through a door carries on into the room, and not straight back out.
    if (steering.just_arrived && Input{input.before}.movement() != Vec2{0}) {
        steering.up_yaw = walker.yaw - lean;
    }
    const float camera_yaw = level_yaw_of(world.eye.now.rotation);
    // A camera that pans has not cut, so directions turn with it.
    if (world.camera != nullptr && world.camera->pan && steering.up_yaw && !steering.lean_at_cut &&
        std::abs(wrap_degrees(camera_yaw - *steering.up_yaw)) < 2 * fastest_pan)
        steering.up_yaw = camera_yaw;
    const float heading = yaw_of_up(steering, camera_yaw, lean) + lean;

    constexpr float fastest_turn = 14;  // degrees a tick; only the figure waits for it
    turn_walker(walker, heading, fastest_turn);
    walker.wish.velocity =
        look_direction(heading) * (glm::length(stick) * speed_asked(world.settings.player, input));
}

}  // namespace

void steer_in_room(World& world, const Input& input) {
    Steering& steering = world.steering;
    Walker& walker = world.player_walker();
    if (world.settings.player.controls == Controls::Tank) {
        steer_as_tank(world.settings, input, steering, walker);
    } else {
        steer_by_camera(world, input, steering, walker);
    }
    steering.just_arrived = false;
}

void serialize_steering(Archive archive, World& world) {
    Steering& steering = world.steering;
    archive("quick_turn", steering.quick_turn);
    archive("up_yaw", steering.up_yaw);
    archive("lean_at_cut", steering.lean_at_cut);
    archive("just_arrived", steering.just_arrived);
    steering.quick_turn = std::min(steering.quick_turn, 180.0f);
}

}  // namespace murk
