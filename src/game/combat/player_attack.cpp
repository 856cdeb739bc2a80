// Finds what the player's blows and shots hit.
#include "game/camera/camera.hpp"
#include "game/camera/follow.hpp"
#include "game/combat/steps.hpp"
#include "game/combat/weapons.hpp"
#include "game/particles/particles.hpp"

namespace murk {
namespace {

/// Attacks start here, which is inside the player and so never beyond a wall.
Vec3 shoulder_of(const World& world) {
    const ActorShape body = body_of(world, world.player);
    const auto* rider = world.registry.try_get<Rider>(world.player);
    return body.feet + up * (body.height * 0.8f - (rider != nullptr ? rider->crouch : 0));
}

Ignore passing_actors(const World& world, Entity target = no_entity) {
    const auto* rider = world.registry.try_get<Rider>(world.player);
    return {.owner = target != no_entity ? owner_of(target) : no_owner,
            .other_owner = rider != nullptr ? owner_of(rider->vehicle) : no_owner,
            .actors = true};
}

/// A body's distance and direction from the player.
struct Bearing {
    float gap = 0;    // metres over the ground from the player's middle to its skin
    float aside = 0;  // degrees from straight ahead to its nearer edge
};

Bearing bearing_of(const World& world, const ActorShape& body) {
    const Walker& walker = world.player_walker();
    const Vec3 offset = horizontal(body.feet - walker.mover.position);
    const float distance = glm::length(offset);
    if (distance <= body.radius) return {};
    const float half_width = glm::degrees(portable::asin(body.radius / distance));
    return {distance - body.radius,
            std::max(std::abs(wrap_degrees(yaw_of(offset) - walker.yaw)) - half_width, 0.0f)};
}

/// Tests whether any of the body is where an aim of this height points.
bool is_at_aim(const World& world, const ActorShape& body, int aim_height) {
    const ActorShape own = body_of(world, world.player);
    const float low = (body.feet.y - own.feet.y) / own.height,
                high = low + body.height / own.height;
    // These are shares of the player's height. A standing figure is met by all three.
    if (aim_height == 0) return low < 0.9f && high > 0.5f;
    return aim_height > 0 ? high > 0.9f : low <= 0.5f;
}

/// Is true unless the hero must aim higher or lower to meet the body.
bool is_open_to_aim(const World& world, const ActorShape& body, bool aim_help) {
    const int height = world.weapon_state.aim_height;
    return !world.level->fixed_cameras || (height == 0 && aim_help) ||
           is_at_aim(world, body, height);
}

/// Orders the bodies that the hero could aim at. One who aims high or low wants what is out of
/// reach of a level aim, even with someone standing nearer.
float aim_cost(const World& world, const ActorShape& body, float gap) {
    constexpr float last = 1e4f;  // metres
    return world.weapon_state.aim_height != 0 && is_at_aim(world, body, 0) ? gap + last : gap;
}

/// Returns a point at this share of the entity's height. It is in an actor's middle unless
/// `on_skin`, and on the near side of a thing, which may stand under a shelf or another.
Vec3 aim_point_on(const World& world, Entity entity, float share, bool on_skin) {
    const ActorShape body = body_of(world, entity);
    const Vec3 middle = body.feet + up * (body.height * share);
    if (!on_skin && world.registry.all_of<Walker>(entity)) return middle;
    return middle +
           normalize_or(horizontal(shoulder_of(world) - middle), Vec3{0}) * (body.radius * 0.95f);
}

Blow blow_of(const World& world, const Weapon& weapon, float share) {
    return {.source = world.player,
            .damage = weapon.damage * share,
            .knock_back = weapon.knock_back * share,
            .poison = weapon.poison,
            .kind = weapon.spell    ? "spell"
                    : weapon.shoots ? "shot"
                                    : "strike",
            .weapon = weapon.name};
}

bool is_within_swing(const World& world, const Weapon& weapon, Entity entity) {
    const ActorShape own = body_of(world, world.player), body = body_of(world, entity);
    const Bearing bearing = bearing_of(world, body);
    // Pitch is ignored, so that crawling enemies can be fought with the keyboard alone.
    const float stretch = weapon.reach / (world.weapon_state.aim_height != 0 ? 1 : 2);
    return bearing.gap <= weapon.reach && bearing.aside <= weapon.arc / 2 &&
           is_open_to_aim(world, body, weapon.aim_help) &&
           body.feet.y + body.height >= own.feet.y - stretch &&
           body.feet.y <= own.feet.y + own.height + stretch && is_in_sight(world, entity);
}

Vec3 line_of_sight(const World& world) {
    const auto [walker, player] = world.registry.get<Walker, Player>(world.player);
    constexpr float raised = 35;  // degrees
    return look_direction(walker.yaw,
                          is_third_person(world)
                              ? raised * static_cast<float>(world.weapon_state.aim_height)
                              : player.pitch);
}

bool swing_at(World& world, const Weapon& weapon, float power) {
    constexpr float weakest_blow = 0.2f;  // the share of its damage when the power gauge is empty
    bool met = false;
    for (const Entity entity : living_others(world)) {
        if (!is_within_swing(world, weapon, entity)) continue;
        Blow blow = blow_of(world, weapon, std::max(power, weakest_blow));
        blow.target = entity;
        strike(world, std::move(blow));
        met = true;
    }
    if (met) return true;
    const std::optional<Hit> wall = world.collision.cast_ray(
        {shoulder_of(world), line_of_sight(world), weapon.reach}, passing_actors(world));
    if (!wall) return false;
    const Vec3 point = wall->contact.point + wall->contact.normal * 0.1f;
    world.play_sound("hit_wall", point);
    burst_particles(world, "sparks", point, 0.7f);
    return true;
}

/// Finds the nearest body within `leeway` degrees of straight ahead. Actors come before things, or
/// a crate would draw the shot from the enemy behind it.
Entity body_ahead(World& world, const Weapon& weapon, float leeway) {
    Entity nearest = no_entity;
    float least = infinity;
    for (const Entity entity : living_others(world)) {
        const ActorShape body = body_of(world, entity);
        const Bearing bearing = bearing_of(world, body);
        const bool is_thing = !world.registry.all_of<Walker>(entity);
        const float cost = aim_cost(world, body, bearing.gap + (is_thing ? weapon.reach : 0));
        if (bearing.gap >= weapon.reach || cost >= least || bearing.aside > leeway ||
            !is_open_to_aim(world, body, weapon.aim_help) || !is_in_sight(world, entity))
            continue;
        least = cost;
        nearest = entity;
    }
    return nearest;
}

/// Under a fixed camera nobody can judge a line, so a shot goes to whoever is roughly ahead. In
/// first person it goes where the player looks, and is only raised or lowered to meet a body.
Vec3 aim_shot(World& world, const Weapon& weapon, Vec3 from) {
    const Vec3 sight = line_of_sight(world);
    if (is_following(world))
        return normalize_or(follow_aim_point(world, weapon.reach) - from, sight);
    if (is_third_person(world)) {
        constexpr float leeway = 10;  // degrees
        const Entity target = body_ahead(world, weapon, leeway);
        if (target == no_entity) return sight;
        const ActorShape body = body_of(world, target);
        // A raised aim goes for the head of one who stands, and a lowered one for the legs.
        const int height = is_at_aim(world, body, 0) ? world.weapon_state.aim_height : 0;
        const float share = height == 0 ? 0.65f : height > 0 ? 0.92f : 0.2f;
        return normalize_or(aim_point_on(world, target, share, height != 0) - from, sight);
    }
    const Vec3 eye = player_view(world).eye.position;
    constexpr float furthest_focus = 20;  // metres
    const auto seen =
        world.collision.cast_ray({eye, sight, furthest_focus}, {.owner = owner_of(world.player)});
    const float focus = seen ? std::max(seen->distance, 1.0f) : furthest_focus;
    const Vec3 free = normalize_or(eye + sight * focus - from, sight);
    const Entity target = body_ahead(world, weapon, 0);
    const Entity watched = seen ? world.entity_of(seen->contact.owner) : no_entity;
    const bool watches_thing = is_alive(world, watched) && !world.registry.all_of<Walker>(watched);
    if (target == no_entity || !weapon.aim_help || watches_thing) return free;
    const ActorShape body = body_of(world, target);
    const auto pitch_at = [&](float share) {
        return pitch_of(body.feet + up * (body.height * share) - from);
    };
    constexpr float most_help = 30;  // degrees
    const float pitch = std::max(std::min(pitch_of(free), pitch_at(0.8f)), pitch_at(0.3f));
    return std::abs(pitch - pitch_of(free)) < most_help ? look_direction(yaw_of(free), pitch)
                                                        : free;
}

/// Picks a direction evenly from the cone that is `spread` degrees wide.
Vec3 strayed(World& world, Vec3 direction, float spread) {
    if (spread <= 0) return direction;
    const float cosine = 1 - world.random.unit() * (1 - portable::cos(glm::radians(spread / 2)));
    const float bearing = world.random.between(0, 2 * pi);
    const Vec3 right = normalize_or(glm::cross(direction, up), {1, 0, 0});
    const Vec3 aside =
        right * portable::cos(bearing) + glm::cross(right, direction) * portable::sin(bearing);
    return direction * cosine + aside * std::sqrt(std::max(1 - cosine * cosine, 0.0f));
}

void shoot_along(World& world, const Weapon& weapon, Vec3 from, Vec3 direction) {
    Blow blow = blow_of(world, weapon, 1);
    if (weapon.projectile.empty() && weapon.effect.empty())
        return fire_hitscan(world, {from, direction, weapon.reach}, std::move(blow));
    launch(world, {.position = from,
                   .velocity = direction * weapon.projectile_speed,
                   .gravity = weapon.projectile_gravity,
                   .radius = weapon.effect.empty() ? 0.1f : 0.2f,
                   .seconds = weapon.reach / weapon.projectile_speed,
                   .model = weapon.projectile,
                   .effect = weapon.effect,
                   .blow = std::move(blow)});
}

void shoot_with(World& world, const Weapon& weapon) {
    const Vec3 from = shoulder_of(world), direction = aim_shot(world, weapon, from);
    for (int i = 0; i < weapon.pellets; ++i)
        shoot_along(world, weapon, from, strayed(world, direction, weapon.spread));
}

}  // namespace

bool attack_with(World& world, const Weapon& weapon, float power) {
    make_noise(world, body_of(world, world.player).feet, weapon.noise);
    heal(world, world.player, weapon.self_heal);
    world.events.push_back({Event::Kind::Hooked, no_entity, "fire", weapon.name});
    if (weapon.shoots) shoot_with(world, weapon);
    return !weapon.shoots && !weapon.spell && swing_at(world, weapon, power);
}

bool is_in_sight(const World& world, Entity entity) {
    if (!is_alive(world, entity)) return false;
    return std::ranges::any_of(std::array{0.65f, 0.9f}, [&](float share) {
        return has_line_of_sight(world, shoulder_of(world),
                                 aim_point_on(world, entity, share, false),
                                 passing_actors(world, entity));
    });
}

Entity nearest_enemy_in_sight(World& world) {
    Entity nearest = no_entity;
    constexpr float furthest = 20;  // metres
    float least = infinity;
    for (const Entity entity : living_others(world)) {
        const ActorShape body = body_of(world, entity);
        const float gap = bearing_of(world, body).gap, cost = aim_cost(world, body, gap);
        if (gap >= furthest || cost >= least || !world.registry.all_of<Hostile>(entity) ||
            !is_open_to_aim(world, body, true) || !is_in_sight(world, entity))
            continue;
        least = cost;
        nearest = entity;
    }
    return nearest;
}

}  // namespace murk
