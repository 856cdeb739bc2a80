#include "game/movement/scripted_moves.hpp"

#include "core/choice.hpp"
#include "game/camera/camera.hpp"
#include "game/movement/prop_colliders.hpp"
#include "game/movement/walker.hpp"
#include "game/world/thing_data.hpp"

namespace murk {
namespace {

Transform& movable_transform(World& world, Entity entity) {
    if (moves_itself(world, entity)) {
        refuse("a {} moves itself, and cannot be placed or turned", world.identity_of(entity).kind);
    }
    return world.registry.get<Transform>(entity);
}

void note_move(World& world, Entity entity) {
    if (auto* collider = world.registry.try_get<PropCollider>(entity))
        collider->last_moved = world.ticks + 1;
}

}  // namespace

Vec3 forward_of(const World& world, Entity entity) {
    if (const auto* walker = world.registry.try_get<Walker>(entity)) {
        const auto* player = world.registry.try_get<Player>(entity);
        return look_direction(walker->yaw, player != nullptr ? player->pitch : 0);
    }
    const bool is_model = world.registry.all_of<Figure>(entity);  // Models face +Z.
    return world.placement_of(entity).rotation * Vec3{0, 0, is_model ? 1 : -1};
}

float heading_of(const World& world, Entity entity) {
    const auto* walker = world.registry.try_get<Walker>(entity);
    return walker != nullptr ? walker->yaw : yaw_of(forward_of(world, entity)) + 0.0f;
}

void place_entity(World& world, Entity entity, Vec3 position) {
    constexpr float longest_glide = 1;  // metres in a tick; a longer move is not interpolated
    Transform& transform = movable_transform(world, entity);
    if (const auto* walker = world.registry.try_get<Walker>(entity)) {
        if (parent_of(world, entity) != no_entity) {
            nudge(world, entity, position);
            transform.before = transform.now;
            if (entity == world.player) cut_camera(world);
        } else if (glm::distance(walker->mover.position, position) > longest_glide ||
                   world.registry.all_of<Rider>(entity)) {
            teleport(world, entity, position, walker->yaw);
        } else {
            nudge(world, entity, position);
        }
        if (entity == world.player) stream_chunks(world);
        // The walls that the camera must keep clear of may only now have been loaded.
        if (entity == world.player && is_following(world)) update_camera(world);
        return;
    }
    if (transform.now.position != position) note_move(world, entity);
    transform.now.position = position;
    world.registry.remove<PendingDrop>(entity);
    if (glm::distance(transform.before.position, position) > longest_glide)
        transform.before = transform.now;
}

void turn_entity(World& world, Entity entity, float yaw) {
    Transform& transform = movable_transform(world, entity);
    if (auto* walker = world.registry.try_get<Walker>(entity)) {
        walker->yaw = wrap_degrees(yaw);
        sync_walker(world, entity);
        if (entity == world.player) update_camera(world);
        return;
    }
    note_move(world, entity);
    transform.now.rotation =
        glm::normalize(look_rotation(yaw - heading_of(world, entity)) * transform.now.rotation);
}

StraightWalk::State StraightWalk::steer(World& world, Entity entity) {
    constexpr float near_enough = 0.05f;  // metres
    constexpr int patience = ticks_a_second;
    constexpr float fastest_turn = 6;  // degrees a tick
    constexpr float slowing = 12;      // the most m/s for each metre left; more overshoots

    Walker& walker = world.registry.get<Walker>(entity);
    const Vec3 offset = horizontal(goal_ - walker.mover.position);
    const float distance = glm::length(offset);
    if (distance < near_enough) return State::Arrived;

    // Sliding along a wall counts as progress only above a tenth of the pace.
    const float pace = std::min(speed_, distance * slowing);
    if (distance < nearest_ - 0.1f * std::min(pace, 1.0f)) {
        nearest_ = distance;
        ticks_held_up_ = 0;
    } else if (++ticks_held_up_ > patience) {
        return State::Blocked;
    }
    walker.wish.velocity = offset * (pace / distance);
    turn_walker(walker, yaw_of(offset), fastest_turn);
    return State::Walking;
}

}  // namespace murk
