#include "game/movement/walker.hpp"

#include "game/camera/camera.hpp"
#include "game/movement/player_body.hpp"

namespace murk {
namespace {

bool is_corpse(const World& world, Entity entity) {
    const auto* vitals = world.registry.try_get<Vitals>(entity);
    return vitals != nullptr && !vitals->alive();
}

bool is_knocked_back(const World& world, Entity entity) {
    const Vitals* vitals = vitals_of(world, entity);
    return vitals != nullptr && vitals->knocked > 0;
}

bool rests_on_level(const World& world, const Mover& mover) {
    return mover.grounded && mover.velocity == Vec3{0} &&
           world.entity_of(mover.ground.owner) == no_entity;
}

void recover_from_fall(World& world, Entity entity, Walker& walker) {
    const Mover& mover = walker.mover;
    if (mover.grounded && world.entity_of(mover.ground.owner) == no_entity) {
        walker.last_ground = mover.position;
    }
    if (mover.position.y <
        std::min(world.level->bounds.min.y, walker.last_ground.y) - fallen_depth) {
        teleport(world, entity, walker.last_ground, walker.yaw);
        // A second fall returns it home, in case its last ground has gone since the game was saved.
        if (const PlacedEntity* placed = world.identity_of(entity).placed)
            walker.last_ground = placed->placement.position;
    }
}

}  // namespace

void add_walker(World& world, Entity entity, const MoveSettings& settings, float yaw) {
    const Vec3 feet = world.placement_of(entity).position;
    world.registry.emplace<Walker>(entity, Walker{.settings = settings, .last_ground = feet});
    teleport(world, entity, feet, yaw);
}

void sync_walker(World& world, Entity entity) {
    const Walker& walker = world.registry.get<Walker>(entity);
    // Models face +Z, and yaw 0 faces -Z.
    Quat rotation = look_rotation(walker.yaw + 180);
    if (const auto* edits = world.registry.try_get<EntityEdits>(entity); edits && edits->angles)
        rotation *= look_rotation(0, -edits->angles->y) * roll_rotation(-edits->angles->z);
    world.registry.get<Transform>(entity).now = {walker.mover.position, rotation};
    if (!walker.settings.solid || world.registry.any_of<Rider, Noclip>(entity) ||
        is_corpse(world, entity)) {
        world.collision.remove_actor(owner_of(entity));
    } else {
        world.collision.set_actor(owner_of(entity), shape_of(walker.mover, walker.settings));
    }
}

void teleport(World& world, Entity entity, Vec3 feet, float yaw) {
    Walker& walker = world.registry.get<Walker>(entity);
    walker.mover = {.position = feet, .owner = owner_of(entity)};
    walker.yaw = wrap_degrees(yaw);
    world.registry.remove<Rider>(entity);
    unlink_parent(world, entity);
    sync_walker(world, entity);
    Transform& transform = world.registry.get<Transform>(entity);
    transform.before = transform.now;
    if (entity != world.player) return;
    world.registry.get<Player>(entity).eye_glide = {};
    player_body(world).posture = {.crouched = player_body(world).posture.crouched};
    cut_camera(world);
}

void nudge(World& world, Entity entity, Vec3 feet) {
    Walker& walker = world.registry.get<Walker>(entity);
    Mover& mover = walker.mover;
    const float rise = feet.y - mover.position.y;
    if (rise > walker.settings.skin) {
        mover.grounded = false;
        mover.ground = {};
        mover.foothold = 0;
    }
    if (rise != 0 && !mover.grounded) {
        // A walker that is held up gathers no falling speed, and comes to rest unless it steers.
        const Vec3 drift = horizontal(mover.velocity);
        const float drag = walker.settings.air_acceleration * tick_seconds / 2;
        mover.velocity = normalize_or(drift, Vec3{0}) * std::max(glm::length(drift) - drag, 0.0f);
    }
    mover.position = feet;
    sync_walker(world, entity);
    if (entity == world.player) update_camera(world);
}

void move_walkers(World& world) {
    const Vec3 player = world.player_walker().mover.position;
    for (auto [entity, walker] :
         world.registry.view<Awake, Walker>(entt::exclude<Rider, Noclip>).each()) {
        if (glm::distance(walker.mover.position, player) > walking_radius) continue;
        walker.wish.grips = is_knocked_back(world, entity);
        // A corpse at rest is not moved, or whoever walked over it would push it about.
        if (entity == world.player) {
            move_player(world);
        } else if (!is_corpse(world, entity) || !rests_on_level(world, walker.mover)) {
            walker.mover = move(walker.mover, walker.wish, walker.settings, world.collision);
        }
        walker.wish = {};
        recover_from_fall(world, entity, walker);
        sync_walker(world, entity);
    }
}

}  // namespace murk
