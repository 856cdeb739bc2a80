#include "game/interaction/use.hpp"

#include "game/base/geometry.hpp"
#include "game/interaction/locks.hpp"
#include "game/mechanism/body.hpp"
#include "game/mechanism/door.hpp"
#include "game/things/crates.hpp"
#include "game/things/people.hpp"
#include "game/world/thing_data.hpp"

namespace murk {
namespace {

bool is_exposed(const World& world, const Placement& place, const Aabb& box) {
    constexpr float hand = 0.25f;  // metres
    const Walker& player = world.player_walker();
    const Vec3 middle = place.to_world(box.centre());
    // A model seldom fills the corners of its box.
    const Aabb core = box.grown(box.size() * -0.1f);
    const Vec3 top{middle.x, transform_box(place.matrix(), core).max.y, middle.z};
    const bool is_open_above = has_line_of_sight(world, top, top + up * hand);
    // The player can stoop under a table, and feel along a shelf above their eyes.
    return std::ranges::any_of(std::array{0.7f, 0.92f, 0.15f}, [&](float share) {
        const Vec3 from = player.mover.position + up * (2 * player.settings.radii.y * share);
        const Vec3 nearest = place.to_world(glm::clamp(place.to_local(from), core.min, core.max));
        return has_line_of_sight(world, from, nearest) || has_line_of_sight(world, from, top) ||
               (is_open_above && has_line_of_sight(world, from, top + up * hand));
    });
}

bool is_inside_solid(const World& world, Vec3 point) {
    constexpr float tallest = 10;  // metres
    const auto above = world.collision.cast_ray({point, up, tallest}, {.actors = true});
    return above && !above->front_face;
}

bool has_body_in(const World& world, Entity entity, const Aabb& box) {
    bool found = false;
    world.collision.visit_triangles(box, {}, [&](const BodyTriangle& triangle) {
        found |= triangle.owner == owner_of(entity) && triangle.corners.bounds().overlaps(box);
    });
    return found;
}

/// Tests whether the solid that holds `point` is a shut door, or has one on its face.
bool is_shut_in(const World& world, Vec3 point) {
    constexpr float deepest = 1, gap = 0.05f;  // metres
    for (const auto [entity, door, solid, transform] :
         world.registry.view<Awake, Door, SolidBounds, Transform>().each()) {
        if (door.progress > 0.5f || solid.box.empty()) continue;
        const Placement& place = transform.now;
        const Vec3 way =
            place.to_world(glm::clamp(place.to_local(point), solid.box.min, solid.box.max)) - point;
        const float distance = glm::length(way);
        if (distance > deepest) continue;
        const bool is_within = distance <= gap;
        // The body is tested too, since `murk probe` opens a door by moving only that.
        const Vec3 nearest = point + way, margin{is_within ? deepest / 2 : gap};
        if (!has_body_in(world, entity, {nearest - margin, nearest + margin})) continue;
        if (is_within || has_line_of_sight(world, point, nearest - way * (gap / distance)))
            return true;
    }
    return false;
}

/// Tests whether the player's hand can get to the item itself. A pickup's Volume is larger than the
/// item, and may stick out of a drawer or through a wall.
bool can_reach_pickup(const World& world, Entity pickup) {
    const auto [figure, transform] = world.registry.get<Figure, Transform>(pickup);
    const Aabb& box = figure.model->bounds;
    if (is_exposed(world, transform.now, box)) return true;
    // A plain box often stands in for a desk or a shelf, and encloses what lies on it.
    const Vec3 middle = transform.now.to_world(box.centre());
    return is_inside_solid(world, middle) && !is_shut_in(world, middle);
}

/// Scores an entity as the use key's target. Lower is better, and infinity is out of reach.
float use_cost(const World& world, Entity entity, const Aabb& box, const Usable& usable) {
    if (box.empty()) return infinity;
    const Walker& player = world.player_walker();
    const Placement& place = world.placement_of(entity);
    const Vec3 chest = player.mover.position + up * (player.settings.radii.y * 1.4f);
    const Vec3 facing = look_direction(player.yaw);

    const auto nearest_to = [&](Vec3 point) {
        return place.to_world(glm::clamp(place.to_local(point), box.min, box.max));
    };
    const float distance = usable.from_any_side
                               ? glm::distance(player.mover.position, place.position)
                               : glm::distance(chest, nearest_to(chest));
    if (distance > usable.reach) return infinity;

    // Aiming at the point nearest to the player's hand makes a wide door easy to hit.
    const Vec3 offset = nearest_to(chest + facing * (distance + 0.5f)) - chest;
    const float squareness = glm::dot(normalize_or(horizontal(offset), facing), facing);
    constexpr float widest_cosine = 0.7f;
    if (squareness < widest_cosine && !usable.from_any_side) return infinity;

    // The ray stops short, so that something sunk a little into a wall can be used.
    constexpr float recess = 0.15f;
    const float length = glm::length(offset);
    float sight = length;
    // A volume with no body of its own may be wrapped round the scenery that it stands for.
    const bool has_body = moves_itself(world, entity);
    if (!has_body) {
        const auto inside =
            box_crossing(box, place.to_local(chest), place.to_local(chest + offset));
        if (inside) sight *= inside->x;
    }
    const auto hit = world.collision.cast_ray({chest, normalize_or(offset, up), sight},
                                              {.owner = owner_of(entity), .actors = true});
    if (hit) {
        // A door gets no such allowance, since what is behind it must wait until it opens.
        constexpr float flush = 0.02f;
        const Entity obstacle = world.entity_of(hit->contact.owner);
        const bool is_door = obstacle != no_entity && world.registry.all_of<Door>(obstacle);
        if (hit->distance < sight - (is_door && !has_body ? flush : recess)) return infinity;
    }
    if (world.registry.all_of<Pickup>(entity) && !can_reach_pickup(world, entity)) return infinity;
    // A companion who stands before a door must not take the key from it.
    constexpr float last = 1000;
    return distance + 4 * (1 - squareness) + (is_companion(world, entity) ? last : 0);
}

}  // namespace

Entity use_target(const World& world) {
    const PlayerBody& body = player_body(world);
    if (!body.controls.act) return no_entity;
    const auto* rider = world.registry.try_get<Rider>(world.player);
    if (rider != nullptr && rider->vehicle != no_entity) return rider->vehicle;
    // With nothing else to use, the key puts down what is carried, or leaves a seat or a locker.
    const Entity seat = parent_of(world, world.player);
    Entity best = body.carried;
    if (best == no_entity && seat != no_entity && world.registry.all_of<Usable>(seat)) best = seat;
    float lowest = infinity;
    for (const auto [entity, usable, volume] :
         world.registry.view<Awake, Usable, Volume>(entt::exclude<Invisible>).each()) {
        const auto* free = world.registry.try_get<FreeBody>(entity);
        if (body.carried != no_entity && free != nullptr && free->portable) continue;
        const float cost = use_cost(world, entity, volume.box, usable);
        if (cost < lowest && (free == nullptr || !free->climbable || usable.by_script ||
                              world.identity_of(entity).parameters.contains("say") ||
                              climbing_goal(world, entity))) {
            lowest = cost;
            best = entity;
        }
    }
    return best;
}

Entity faced_entity(const World& world, const std::function<bool(Entity)>& counts) {
    const Volume of_a_marker{marker_box};
    const Usable of_scenery;
    Entity best = no_entity;
    float lowest = infinity;
    for (const Entity entity : world.registry.view<Awake, Identity>()) {
        if (entity == world.player || world.registry.all_of<Invisible>(entity) || !counts(entity))
            continue;
        const auto [volume, usable] = world.registry.try_get<Volume, Usable>(entity);
        const float cost = use_cost(world, entity, (volume != nullptr ? *volume : of_a_marker).box,
                                    usable != nullptr ? *usable : of_scenery);
        if (cost < lowest) {
            lowest = cost;
            best = entity;
        }
    }
    return best;
}

void press_use(World& world) {
    const Entity target = use_target(world);
    if (target == no_entity) return;
    world.events.push_back({Event::Kind::Used, target});
    if (!world.registry.get<Usable>(target).by_script) use_default(world, target);
}

void use_default(World& world, Entity entity) {
    if (!passes_lock(world, entity)) return;
    const Identity& identity = world.identity_of(entity);
    if (identity.built_in->use != nullptr) identity.built_in->use(world, entity);
    // A trader's line is shown with their wares.
    if (std::string line = get_text(identity.parameters, "say");
        !line.empty() && !world.registry.all_of<Trader>(entity)) {
        world.events.push_back({Event::Kind::Said, entity, std::move(line)});
    }
}

}  // namespace murk
