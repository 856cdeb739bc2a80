#include "game/things/carrying.hpp"

#include "collide/bounce.hpp"
#include "game/base/geometry.hpp"
#include "game/base/values.hpp"
#include "game/camera/camera.hpp"
#include "game/combat/vitals.hpp"
#include "game/things/free_body.hpp"
#include "game/world/entities.hpp"

namespace murk {
namespace {

bool is_portable(const World& world, Entity entity) {
    const auto* body = world.registry.try_get<FreeBody>(entity);
    return body != nullptr && body->portable;
}

void show_carry_prompt(World& world, Entity entity, const char* prompt) {
    Usable& usable = world.registry.get<Usable>(entity);
    if (!usable.by_script) usable.prompt = prompt;
}

/// Returns where the centre of a thing of this size is held, relative to the eye.
Vec3 holding_place(const World& world, Vec3 radii) {
    const float reach = world.player_walker().settings.radii.x + radii.x;
    if (is_third_person(world))
        return {0, -0.3f * world.player_walker().settings.radii.y * 2, -reach};
    const float ahead = reach + 0.25f + std::max(radii.x, radii.y);
    return {0.2f * ahead, -0.18f * ahead - 0.6f * radii.y, -ahead};
}

/// The thing goes out from the player's chest in each tick, so that it cannot be held through a
/// wall, or be left behind on one.
void hold_out(World& world, PlayerBody& body) {
    constexpr float easing = 0.25f;  // of the way to its place, in each tick
    const Walker& walker = world.player_walker();
    const Transform& path = world.registry.get<Transform>(world.player);
    Transform& transform = world.registry.get<Transform>(body.carried);
    const float turn = level_yaw_of(path.now.rotation) - level_yaw_of(path.before.rotation);
    if (turn != 0)
        transform.now.rotation = glm::normalize(look_rotation(turn) * transform.now.rotation);

    const Ellipsoid shape = free_shape(world, body.carried);
    body.hand = glm::mix(body.hand, holding_place(world, shape.radii), easing);
    const Vec3 chest = walker.mover.position + up * (walker.settings.radii.y * 1.3f);
    const Vec3 goal = player_view(world).eye.to_world(body.hand);
    transform.now.position += slide_shape({chest, shape.radii}, goal - chest, world.collision,
                                          {.owner = owner_of(body.carried), .actors = true}) -
                              shape.centre;
}

void let_go_of(World& world, Vec3 velocity, const char* event) {
    const Entity entity = player_body(world).carried;
    const Vec3 sum = world.player_walker().mover.velocity + velocity;
    set_velocity(world, entity, glm::clamp(sum, -most_speed, most_speed));
    show_carry_prompt(world, entity, "Lift"_words);
    world.events.push_back({Event::Kind::Frame, entity, event});
}

}  // namespace

void use_portable(World& world, Entity entity) {
    if (is_portable(world, entity))
        set_carried(world, player_body(world).carried == entity ? no_entity : entity);
}

void set_carried(World& world, Entity entity) {
    PlayerBody& body = player_body(world);
    if (body.carried == entity) return;
    if (body.carried != no_entity) let_go_of(world, Vec3{0}, "drop");
    if (entity == no_entity) return;
    set_velocity(world, entity, Vec3{0});
    body.carried = entity;
    body.hand = player_view(world).eye.to_local(free_shape(world, entity).centre);
    show_carry_prompt(world, entity, "Drop"_words);
    world.events.push_back({Event::Kind::Frame, entity, "lift"});
}

Input without_busy_hands(const World& world, Input input) {
    if (has_free_hands(world) && !player_body(world).threw) return input;
    for (const Action action : {Action::Attack, Action::Aim, Action::Magic, Action::Reload})
        input.now.release(action);
    return input;
}

void tick_carrying(World& world, const Input& input) {
    PlayerBody& body = player_body(world);
    body.threw &= input.held(Action::Attack);
    if (body.carried == no_entity) return;
    hold_out(world, body);
    if (!is_alive(world, world.player) || player_holder(world) != no_entity ||
        world.registry.all_of<Absent>(body.carried))
        return set_carried(world, no_entity);
    if (!input.pressed(Action::Attack)) return;

    // It is lobbed a little, so that a throw at the horizon carries.
    constexpr float loft = 12;  // degrees
    const auto [player, walker] = world.registry.get<Player, Walker>(world.player);
    const float speed = world.identity_of(body.carried).values().number("throw_speed");
    let_go_of(world, look_direction(walker.yaw, std::min(player.pitch + loft, 90.0f)) * speed,
              "throw");
    world.play_sound("throw");
    body.threw = true;
}

void serialize_carrying(Archive archive, World& world, Entity entity) {
    if (entity != world.player) return;
    PlayerBody& body = player_body(world);
    if (!archive.is_reading() && body.carried == no_entity && !body.threw) return;
    serialize_entity(archive, "entity", world, body.carried);
    archive("hand", body.hand);
    archive("threw", body.threw);
    if (!archive.is_reading()) return;
    body.hand = sanitized(body.hand);
    if (body.carried != no_entity && !is_portable(world, body.carried)) body.carried = no_entity;
}

}  // namespace murk
