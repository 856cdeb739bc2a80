
#include "game/base/geometry.hpp"
#include "game/combat/steps.hpp"
#include "game/combat/weapons.hpp"
#include "game/particles/particles.hpp"

namespace murk {
namespace {

/// Returns the distance at which the ray enters the cylinder, or 0 if it starts inside.
std::optional<float> ray_cylinder_distance(const ActorShape& body, const Ray& ray) {
    float near = 0, far = ray.length;
    const Vec3 start = ray.origin - body.feet;
    if (std::abs(ray.direction.y) > 1e-6f) {
        const float floor = -start.y / ray.direction.y;
        const float top = (body.height - start.y) / ray.direction.y;
        near = std::max(near, std::min(floor, top));
        far = std::min(far, std::max(floor, top));
    } else if (start.y < 0 || start.y > body.height) {
        return std::nullopt;
    }
    const float a = length_squared(horizontal(ray.direction));
    const float b = glm::dot(horizontal(start), ray.direction);
    const float c = length_squared(horizontal(start)) - body.radius * body.radius;
    if (a > 1e-12f) {
        const float square = b * b - a * c;
        if (square < 0) return std::nullopt;
        near = std::max(near, (-b - std::sqrt(square)) / a);
        far = std::min(far, (-b + std::sqrt(square)) / a);
    } else if (c > 0) {
        return std::nullopt;
    }
    return near <= far ? std::optional{near} : std::nullopt;
}

/// Stops a wide projectile from hitting a body on the far side of a thin wall.
bool is_walled_off(const World& world, Vec3 point, Entity entity) {
    const ActorShape body = body_of(world, entity);
    const Vec3 core{
        body.feet.x,
        std::clamp(point.y, body.feet.y + body.height * 0.2f, body.feet.y + body.height * 0.8f),
        body.feet.z};
    return !has_line_of_sight(world, point, core, {.owner = owner_of(entity), .actors = true});
}

/// Returns the distance along the ray at which a projectile of this radius meets the target.
std::optional<float> meeting_distance(const World& world, Entity target, const Ray& ray,
                                      float radius) {
    if (!world.registry.all_of<Walker>(target)) {
        const auto [place, box] = box_of(world, target);
        const auto inside = box_crossing(box.grown(Vec3{radius}), place.to_local(ray.origin),
                                         place.to_local(ray.origin + ray.direction * ray.length));
        if (!inside) return std::nullopt;
        const Vec3 point = ray.origin + ray.direction * (inside->x * ray.length);
        const Vec3 nearest = place.to_world(glm::clamp(place.to_local(point), box.min, box.max));
        // The test stops short, since the box may lie on the scenery that it stands for.
        const bool is_clear = has_line_of_sight(world, point, glm::mix(point, nearest, 0.9f),
                                                {.owner = owner_of(target), .actors = true});
        return is_clear ? std::optional{inside->x * ray.length} : std::nullopt;
    }
    const ActorShape body = body_of(world, target);
    const std::optional<float> entry = ray_cylinder_distance(
        {body.feet - up * radius, body.radius + radius, body.height + 2 * radius}, ray);
    if (!entry || is_walled_off(world, ray.origin + ray.direction * *entry, target))
        return std::nullopt;
    return entry;
}

/// Adds the last blow to an earlier one of the same round. Together its pellets may stagger what
/// each alone would not, and scripts are offered one blow.
void join_pellets(std::vector<Blow>& blows) {
    const Blow& last = blows.back();
    for (Blow& blow : std::span{blows}.first(blows.size() - 1)) {
        if (blow.target != last.target || blow.source != last.source || blow.weapon != last.weapon)
            continue;
        blow.damage += last.damage;
        return blows.pop_back();
    }
}

void burst(World& world, const ActiveProjectile& flight, Entity victim, Vec3 heading) {
    constexpr float heard_within = 5;  // metres
    make_noise(world, flight.position, heard_within);
    const Weapon* weapon =
        flight.blow.source == world.player ? find_weapon(world, flight.blow.weapon) : nullptr;
    const bool is_pellet = weapon != nullptr && weapon->pellets > 1;
    const auto play = [&](std::string_view name) {
        const bool repeats = is_pellet && !world.sounds.empty() &&
                             world.sounds.back().sound == world.content.find<Sound>(name);
        if (!repeats) world.play_sound(name, flight.position);
    };
    if (!flight.effect.empty()) {
        burst_particles(world, flight.effect, flight.position);
        world.combat.impact_glow = {flight.position, flight.effect, world.ticks};
        play("impact");
    } else if (victim == no_entity) {
        burst_particles(world, "sparks", flight.position, 0.6f);
        play("hit_wall");
    }
    if (victim == no_entity) return;
    Blow blow = flight.blow;
    blow.target = victim;
    const ActorShape body = body_of(world, victim);
    blow.from = body.feet - heading;
    blow.height =
        std::clamp((flight.position.y - body.feet.y) / std::max(body.height, 1e-3f), 0.0f, 1.0f);
    const std::size_t before = world.combat.blows.size();
    strike(world, std::move(blow));
    if (is_pellet && world.combat.blows.size() > before) join_pellets(world.combat.blows);
}

/// Moves a projectile by one tick. Returns false once it has hit something or expired.
bool advance_projectile(World& world, ActiveProjectile& flight, std::span<const Entity> others) {
    flight.before = flight.position;
    flight.velocity.y -= flight.gravity * tick_seconds;
    flight.seconds -= tick_seconds;
    ++flight.age;
    Ray ray{flight.position, normalize_or(flight.velocity, up),
            glm::length(flight.velocity) * tick_seconds};
    const Entity source = flight.blow.source;
    const std::optional<Hit> wall = world.collision.cast_ray(
        ray, {.owner = world.registry.valid(source) ? owner_of(source) : no_owner, .actors = true});
    // It stops short of the wall, so that it bursts on the near side.
    constexpr float clearance = 0.1f;
    if (wall) ray.length = std::max(wall->distance - clearance, 0.0f);

    Entity victim = no_entity;
    const auto try_to_hit = [&](Entity target) {
        const std::optional<float> entry = meeting_distance(world, target, ray, flight.radius);
        if (!entry) return;
        ray.length = *entry;
        victim = target;
    };
    if (flight.hits_others) std::ranges::for_each(others, try_to_hit);
    if (flight.hits_player && is_alive(world, world.player)) try_to_hit(world.player);
    if (wall && victim == no_entity && flight.hits_others) {
        const Entity owner = world.entity_of(wall->contact.owner);
        if (is_alive(world, owner)) victim = owner;
    }
    flight.position += ray.direction * ray.length;
    if (wall || victim != no_entity) {
        burst(world, flight, victim, ray.direction);
        return false;
    }
    // Beyond this radius the walls may not be loaded.
    const Vec3 player = world.placement_of(world.player).position;
    return flight.seconds > 0 && glm::distance(flight.position, player) < always_loaded_radius;
}

void add_projectile(World& world, Projectile projectile) {
    constexpr std::size_t most_projectiles = 256;
    std::vector<ActiveProjectile>& projectiles = world.combat.projectiles;
    if (projectiles.size() >= most_projectiles) projectiles.erase(projectiles.begin());
    const Entity source = projectile.blow.source;
    const Vec3 start = projectile.position;
    projectiles.push_back({std::move(projectile), start, 0, source != world.player,
                           source == world.player || source == no_entity});
}

}  // namespace

void launch(World& world, Projectile projectile) {
    if (projectile.model.empty() && projectile.effect.empty()) projectile.effect = "fire";
    add_projectile(world, std::move(projectile));
}

void fire_hitscan(World& world, const Ray& ray, Blow blow) {
    add_projectile(world, {.position = ray.origin,
                           .velocity = ray.direction * (ray.length * ticks_a_second),
                           .radius = 0.05f,
                           .seconds = 0,
                           .blow = std::move(blow)});
}

void tick_projectiles(World& world) {
    std::vector<ActiveProjectile>& projectiles = world.combat.projectiles;
    if (projectiles.empty()) return;
    const std::span<const Entity> others =
        std::ranges::any_of(projectiles, &ActiveProjectile::hits_others)
            ? living_others(world)
            : std::span<const Entity>{};
    for (auto flight = projectiles.begin(); flight != projectiles.end();)
        flight =
            advance_projectile(world, *flight, others) ? flight + 1 : projectiles.erase(flight);
}

}  // namespace murk
