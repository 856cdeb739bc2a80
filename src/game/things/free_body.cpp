#include "game/things/free_body.hpp"

#include "collide/bounce.hpp"
#include "core/choice.hpp"
#include "game/base/geometry.hpp"
#include "game/base/values.hpp"
#include "game/combat/vitals.hpp"
#include "game/movement/walker.hpp"
#include "game/things/edits.hpp"
#include "game/things/parenting.hpp"
#include "game/world/sleep.hpp"

namespace murk {
namespace {

/// Reads one of a prop's keys, which anything that falls may have.
float prop_number(const World& world, Entity entity, std::string_view key) {
    return KeyValues{find_kind(world.kinds, "prop").keys, world.identity_of(entity).parameters}
        .number(key);
}

void come_to_rest(World& world, Entity entity, Entity support) {
    FreeBody& body = world.registry.get<FreeBody>(entity);
    body.resting = true;
    body.still_ticks = 0;
    if (support == no_entity) body.last_rest = world.placement_of(entity).position;
    // It goes wherever the lift, drawer or crate that it lies on goes.
    if (support != no_entity && parenting_fault(world, entity, support) == nullptr)
        set_parent(world, entity, support);
    update_solidity(world, entity);
    world.events.push_back({Event::Kind::Frame, entity, "rest"});
}

void fall(World& world, Entity entity, FreeBody& body, Transform& transform) {
    const Ellipsoid shape = free_shape(world, entity);
    // The ground may not be loaded further off.
    if (glm::length(horizontal(shape.centre - world.placement_of(world.player).position)) >
        walking_radius)
        return;
    // Actors block only sideways, so they stop nothing that is slow enough to be lying on them.
    constexpr float gentlest_hit = 1;  // m/s
    const BounceSettings settings{
        .radii = shape.radii,
        .gravity = body.gravity,
        .restitution = std::clamp(prop_number(world, entity, "bounce"), 0.0f, 0.9f),
        .ignore = {owner_of(entity), owner_of(world.player),
                   glm::length(horizontal(body.velocity)) < gentlest_hit}};
    const Bouncer moved =
        bounce({shape.centre, body.velocity, body.still_ticks}, settings, world.collision);
    transform.now.position += moved.centre - shape.centre;
    body.velocity = moved.velocity;
    body.still_ticks = moved.still_ticks;
    announce_impact(world, entity, moved.centre, moved.impact);

    const float player = world.placement_of(world.player).position.y;
    if (moved.centre.y < std::min(world.level->bounds.min.y, body.last_rest.y) - fallen_depth ||
        std::abs(moved.centre.y - player) > walking_radius) {
        transform.now.position = body.last_rest;
        transform.before = transform.now;
        body.velocity = Vec3{0};
        come_to_rest(world, entity, no_entity);
    } else if (moved.is_at_rest()) {
        come_to_rest(world, entity, world.entity_of(moved.touched));
    }
}

}  // namespace

FreeBody& free_body_of(World& world, Entity entity) {
    if (moves_itself(world, entity))
        refuse("a {} moves itself, and has no velocity or gravity", world.identity_of(entity).kind);
    return world.registry.get_or_emplace<FreeBody>(
        entity, FreeBody{.last_rest = world.placement_of(entity).position});
}

void announce_impact(World& world, Entity entity, Vec3 place, float speed) {
    constexpr float quietest = 1.5f, loudest = 5;  // m/s
    if (speed < quietest) return;
    const float loudness = std::min(speed / loudest, 1.0f);
    make_noise(world, place, prop_number(world, entity, "noise") * loudness);
    // The `sound` of a prop to push is its scraping.
    const Properties& own = world.identity_of(entity).parameters;
    world.play_sound(get_bool(own, "push", false) ? "bounce" : get_text(own, "sound", "bounce"),
                     place, loudness);
    world.events.push_back({Event::Kind::Frame, entity, "bounce"});
}

void make_portable(World& world, Entity entity) {
    constexpr float gravity = BounceSettings{}.gravity;
    FreeBody& body = free_body_of(world, entity);
    body.gravity = gravity;
    body.portable = true;
    world.registry.emplace_or_replace<Usable>(entity, "Lift"_words);
}

Ellipsoid free_shape(const World& world, Entity entity) {
    constexpr float thinnest = 0.01f, narrowest = 0.03f;  // metres
    const Placement& place = world.placement_of(entity);
    const auto* volume = world.registry.try_get<Volume>(entity);
    if (volume == nullptr || volume->box.empty()) return {place.position, Vec3{narrowest}};
    // The heading is taken out, so that turning the thing does not change its size.
    const Quat tilt = look_rotation(-level_yaw_of(place.rotation)) * place.rotation;
    const Vec3 half = transform_box(glm::mat4_cast(tilt), volume->box).size() / 2.0f;
    const float radius = std::max({half.x, half.z, narrowest});
    return {place.to_world(volume->box.centre()), {radius, std::max(half.y, thinnest), radius}};
}

Vec3 velocity_of(const World& world, Entity entity) {
    if (const auto* walker = world.registry.try_get<Walker>(entity)) return walker->mover.velocity;
    const auto* body = world.registry.try_get<FreeBody>(entity);
    return body != nullptr ? body->velocity : Vec3{0};
}

void set_velocity(World& world, Entity entity, Vec3 velocity) {
    if (glm::clamp(velocity, -most_speed, most_speed) != velocity)
        refuse("'velocity' must be at most {} m/s along each axis", most_speed);
    if (auto* walker = world.registry.try_get<Walker>(entity)) {
        if (world.registry.all_of<Rider>(entity)) return;
        walker->mover.velocity = velocity;
        Posture& posture = player_body(world).posture;
        if (entity == world.player && posture.stance != Stance::Swimming)
            posture = {.crouched = posture.crouched};
        return;
    }
    if (free_body_of(world, entity).collides()) {
        if (player_body(world).carried == entity) player_body(world).carried = no_entity;
        set_parent(world, entity, no_entity);
        disturb(world, entity);
    }
    free_body_of(world, entity).velocity = velocity;
}

float gravity_of(const World& world, Entity entity) {
    if (const auto* walker = world.registry.try_get<Walker>(entity))
        return walker->settings.gravity;
    const auto* body = world.registry.try_get<FreeBody>(entity);
    return body != nullptr ? body->gravity : 0;
}

void set_gravity(World& world, Entity entity, float gravity) {
    if (world.registry.all_of<Walker>(entity)) return set_walker_gravity(world, entity, gravity);
    free_body_of(world, entity).gravity = gravity;
    disturb(world, entity);
    update_solidity(world, entity);
}

void disturb(World& world, Entity entity) {
    auto* body = world.registry.try_get<FreeBody>(entity);
    if (body == nullptr || !body->collides() || parent_of(world, entity) != no_entity) return;
    body->resting = false;
    body->still_ticks = 0;
    release_children(world, entity, true);
    update_solidity(world, entity);
}

void tick_free_bodies(World& world) {
    const Entity carried = player_body(world).carried;
    for (auto [entity, body, transform] :
         world.registry.view<FreeBody, Transform>(entt::exclude<Absent>).each()) {
        if (entity == carried || (body.collides() ? body.resting : body.velocity == Vec3{0}))
            continue;
        wake(world, entity);
        if (body.collides()) {
            fall(world, entity, body, transform);
        } else {
            transform.now.position =
                sanitized(transform.now.position + body.velocity * tick_seconds);
        }
    }
}

void serialize_free_body(Archive archive, World& world, Entity entity) {
    if (archive.is_reading() ? moves_itself(world, entity) || world.registry.all_of<Walker>(entity)
                             : !world.registry.all_of<FreeBody>(entity))
        return;
    FreeBody& body = free_body_of(world, entity);
    archive("velocity", body.velocity);
    archive("gravity", body.gravity, 0, most_gravity);
    archive("resting", body.resting);
    archive("still", body.still_ticks, 0, ticks_a_second);
    archive("last_rest", body.last_rest);
    if (body.pushable) {
        archive("sinking", body.sinking, 0, most_speed);
        archive("sliding", body.sliding);
    }
    if (!archive.is_reading()) return;
    body.velocity = glm::clamp(body.velocity, -2 * most_speed, 2 * most_speed);
    body.last_rest = sanitized(body.last_rest);
    update_solidity(world, entity);
}

}  // namespace murk
