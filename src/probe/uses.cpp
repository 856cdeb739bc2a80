// What the use key can do, asked of the game's own rules.
#include "collide/ellipsoid.hpp"
#include "game/interaction/use.hpp"
#include "game/kinds.hpp"
#include "game/mechanism/body.hpp"
#include "game/mechanism/cart.hpp"
#include "game/mechanism/riding.hpp"
#include "probe/scout.hpp"

namespace murk::probing {
namespace {

Vec3 nearest_part(const Thing& thing, Vec3 point) {
    if (thing.box.empty()) return thing.place.position;
    return thing.place.to_world(
        glm::clamp(thing.place.to_local(point), thing.box.min, thing.box.max));
}

/// Whether it will always be there to take the use key from what is beside it.
bool is_rival(const World& world, Entity entity) {
    const Identity& identity = world.registry.get<Identity>(entity);
    return world.registry.all_of<Usable>(entity) && !is_a(identity, pickup_kind) &&
           !is_a(identity, cart_kind) && !is_a(identity, door_kind) &&
           !world.registry.all_of<FreeBody>(entity) && !identity.parameters.contains("script");
}

bool can_use_from(World& world, const Thing& thing, Vec3 feet) {
    Walker& walker = world.registry.get<Walker>(world.player);
    walker.mover.position = feet;
    const auto alone = [&](Entity entity) { return entity == thing.entity; };
    const auto among_rivals = [&](Entity entity) {
        return alone(entity) || is_rival(world, entity);
    };
    const Vec3 middle = thing.box.empty() ? Vec3{0} : thing.box.centre();
    for (const float turn : {0.0f, 35.0f, -35.0f, 70.0f, -70.0f}) {
        walker.yaw = yaw_of(thing.place.to_world(middle) - feet) + turn;
        if (faced_entity(world, alone) == thing.entity &&
            faced_entity(world, among_rivals) == thing.entity) {
            return true;
        }
    }
    return false;
}

bool can_use_near(Site& site, const Thing& thing, Mover mover) {
    const CollisionWorld& collision = site.world.collision;
    const bool crouched = must_crouch(mover, site.traversal, collision);
    const MoveSettings& body = site.world.player_walker().settings = site.traversal.body(crouched);
    if (can_use_from(site.world, thing, mover.position)) return true;

    // A stand may be a cell short of as near as the player can get.
    const Vec3 start = mover.position;
    const Vec3 way = normalize_or(horizontal(nearest_part(thing, start) - start), {});
    constexpr int ticks = 10;
    const float speed = 1.4f * site.settings.radii.x * ticks_a_second / ticks;
    for (int i = 0; i < ticks; ++i) {
        const Mover next = move(mover, {way * speed}, body, collision);
        if (!next.grounded) break;
        mover = next;
    }
    if (can_use_from(site.world, thing, mover.position)) return true;
    if (!site.can_jump || crouched || !mover.grounded) return false;

    const Vec3 radii = site.settings.radii;
    const float height = site.settings.jump_height;
    const auto ceiling =
        sweep({mover.position + up * radii.y, radii}, up * height, collision, {.actors = true});
    return can_use_from(site.world, thing,
                        mover.position + up * (ceiling ? ceiling->distance : height));
}

void try_both_sides(World& world, Entity cart, float onward, std::vector<Vec3>& landings) {
    Walker& walker = world.registry.get<Walker>(world.player);
    for (const float side : {90.0f, -90.0f}) {
        walker.yaw = onward + side;
        use_cart(world, cart);
        if (rider_of(world, cart) == world.player) continue;
        landings.push_back(walker.mover.position);
        use_cart(world, cart);
    }
}

void pump_along(World& world, Entity entity, float way, std::vector<Vec3>& landings) {
    constexpr float stop_spacing = 1;  // metres
    constexpr int patience = 3 * ticks_a_second;
    const Cart& cart = world.registry.get<Cart>(entity);
    Input pumping;
    pumping.now.hold(Action::Forward);
    use_cart(world, entity);
    float travelled = 0, last_stop = -infinity;
    for (int idle = 0; rider_of(world, entity) == world.player; ++idle) {
        const float onward = yaw_of(cart.rails.direction(cart.distance) * way);
        const bool at_end = idle > patience || travelled > cart.rails.length();
        if (at_end || travelled >= last_stop + stop_spacing) {
            try_both_sides(world, entity, onward, landings);
            last_stop = travelled;
            idle = 0;
        }
        if (at_end) break;
        world.registry.get<Walker>(world.player).yaw = onward;
        tick_carts(world, pumping);
        travelled += cart.speed * cart.heading * way * tick_seconds;
    }
    teleport(world, world.player, {}, 0);
}

}  // namespace

std::vector<std::pair<std::uint32_t, Poses>> things_in_reach(Site& site, const Stand& stand) {
    std::vector<std::pair<std::uint32_t, Poses>> found;
    const Vec3 middle = stand.feet() + up * site.settings.radii.y;
    for (std::uint32_t i = 0; i < site.things.size(); ++i) {
        const Thing& thing = site.things[i];
        if (!thing.by_use) continue;
        const auto* usable = site.world.registry.try_get<Usable>(thing.entity);
        const float reach = (usable != nullptr ? *usable : Usable{}).reach + site.settings.radii.y;
        const Vec3 part = nearest_part(thing, middle), offset = part - middle;
        if (glm::length(horizontal(offset)) > reach ||
            std::abs(offset.y) > reach + site.settings.jump_height) {
            continue;
        }
        Aabb region = site.body_at(stand.feet());
        region.add(part);
        // Its box may stick out of a drawer that has to be opened.
        if (thing.is(pickup_kind)) region.add(thing.place.position);
        for (const Poses& poses : site.poses_near(region, stand.underfoot)) {
            site.pose(site.world.collision, poses);
            const bool can = !site.is_buried(stand.feet(), site.world.collision) &&
                             can_use_near(site, thing, stand.mover);
            site.world.player_walker().settings = site.settings;
            site.unpose(site.world.collision, poses);
            if (can) found.emplace_back(i, poses);
            if (can && poses.count == 0) break;
        }
    }
    return found;
}

std::vector<Vec3> ride_cart(Site& site, const Thing& cart) {
    World& world = site.world;
    const CollisionWorld as_built = world.collision;
    std::vector<Vec3> landings;
    for (const float way : {1.0f, -1.0f}) {
        std::vector<std::tuple<Entity, Cart, Placement>> carts;
        for (const auto [entity, one, transform] : world.registry.view<Cart, Transform>().each())
            carts.emplace_back(entity, one, transform.now);
        for (const Mechanism& mechanism : site.mechanisms) {
            const Thing& thing = site.things[mechanism.thing];
            if (!thing.is(cart_kind) && !get_bool(thing.placed->parameters, "open", false))
                world.collision.place_body(mechanism.body, mechanism.places.back());
        }
        pump_along(world, cart.entity, way, landings);
        for (const auto& [entity, one, place] : carts) {
            world.registry.get<Cart>(entity) = one;
            set_body(world, entity, place);
        }
        world.collision = as_built;
    }
    return landings;
}

}  // namespace murk::probing
