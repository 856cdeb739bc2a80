#include "game/mechanism/riding.hpp"

#include "collide/ellipsoid.hpp"
#include "game/camera/camera.hpp"
#include "game/mechanism/body.hpp"
#include "game/mechanism/cart.hpp"
#include "game/movement/walker.hpp"

namespace murk {
namespace {

Vec3 seat_of(const World& world, Entity cart) {
    const auto [state, transform] = world.registry.get<Cart, Transform>(cart);
    return transform.now.to_world(up * state.seat);
}

/// Returns how far the player crouches to look just over the rim, so that the cart is in view.
float crouch_in(const World& world, Entity cart) {
    if (is_third_person(world)) return 0;
    const float eye = player_eye_height(world);
    const float rim =
        world.registry.get<Volume>(cart).box.max.y - world.registry.get<Cart>(cart).seat;
    constexpr float over_rim = 0.4f;  // metres
    return std::clamp(eye - (rim + over_rim), 0.0f, eye * 0.4f);
}

/// Returns where the player lands after climbing by `climb` and moving over to `beside`.
std::optional<Vec3> landing_at(const World& world, Entity cart, Vec3 beside, float climb) {
    const Walker& walker = world.player_walker();
    const MoveSettings& settings = walker.settings;
    const Ignore self{owner_of(world.player)}, self_and_cart{self.owner, owner_of(cart)};
    Ellipsoid shape{walker.mover.position + up * settings.radii.y, settings.radii + settings.skin};
    for (const Vec3& leg : {up * climb, horizontal(beside - shape.centre)}) {
        if (leg != Vec3{0} && sweep(shape, leg, world.collision, self_and_cart)) return {};
        shape.centre += leg;
    }

    constexpr float deepest = 0.8f;  // metres below the rails
    const float drop = climb + std::abs(world.registry.get<Cart>(cart).seat) + deepest;
    const std::optional<Hit> stop = sweep(shape, -up * drop, world.collision, self_and_cart);
    if (!stop) return {};
    shape.centre.y -= stop->distance;

    // There must be ground right underfoot, and not just an edge that the shape has caught on.
    const auto ground = world.collision.cast_ray(
        {shape.centre, -up, shape.radii.y + settings.step_height}, self_and_cart);
    if (!ground || ground->contact.normal.y < portable::cos(glm::radians(settings.slope_limit)) ||
        deepest_overlap({shape.centre, settings.radii}, world.collision, self)) {
        return {};
    }
    return shape.centre - up * settings.radii.y;
}

/// Tries the side that the player looks to, then the other side, then behind, then ahead.
std::optional<Vec3> find_landing(const World& world, Entity cart) {
    const Walker& walker = world.player_walker();
    const Placement& place = world.placement_of(cart);
    Aabb box = world.registry.get<SolidBounds>(cart).box;
    box.add(Vec3{0});
    const float side =
        glm::dot(look_direction(walker.yaw), place.rotation * Vec3{1, 0, 0}) < 0 ? -1 : 1;
    const float rear = world.registry.get<Cart>(cart).speed < 0 ? -1 : 1;
    const std::array<Vec3, 8> ways{{{side, 0, 0},
                                    {-side, 0, 0},
                                    {side, 0, rear * 0.7f},
                                    {-side, 0, rear * 0.7f},
                                    {side, 0, -rear * 0.7f},
                                    {-side, 0, -rear * 0.7f},
                                    {0, 0, rear},
                                    {0, 0, -rear}}};
    for (const float gap : {0.1f, 0.5f}) {
        const Vec3 reach = box.size() / 2.0f + walker.settings.radii.x + gap;
        for (const Vec3& way : ways) {
            for (const float climb : {0.0f, 0.7f}) {
                const Vec3 beside = place.to_world(horizontal(box.centre() + way * reach));
                if (auto feet = landing_at(world, cart, beside, climb)) return feet;
            }
        }
    }
    return {};
}

/// The feet go at once, into `cart` or onto the ground, and the eye glides after them.
void hop_to(World& world, Vec3 feet, Entity cart = no_entity) {
    auto [player, walker] = world.registry.get<Player, Walker>(world.player);
    const Vec3 eye = player_view(world).eye.position;
    const Transform camera = world.eye;
    teleport(world, world.player, feet, walker.yaw);
    walker.wish = {};
    if (cart != no_entity) {
        world.registry.emplace<Rider>(world.player, cart, crouch_in(world, cart));
        seat_rider(world, world.player, 0);
    }
    if (is_third_person(world)) return;
    player.eye_glide = eye - player_view(world).eye.position;
    world.eye = camera;
}

void get_out(World& world, Entity cart) {
    if (const std::optional<Vec3> feet = find_landing(world, cart)) return hop_to(world, *feet);
    world.caption(cart, "There is nowhere to get out here."_words);
}

void get_in(World& world, Entity cart) {
    const Vec3 seat = seat_of(world, cart);
    const float eye =
        2 * world.player_walker().settings.radii.y * eye_share - crouch_in(world, cart);
    const Ray to_head{seat + up * (eye / 2), up, eye / 2};
    if (rider_of(world, cart) != no_entity ||
        world.collision.blocks(to_head, {.owner = owner_of(cart), .actors = true})) {
        world.caption(cart, "There is no room to get in."_words);
        return;
    }
    hop_to(world, seat, cart);
}

}  // namespace

Entity rider_of(const World& world, Entity cart) {
    for (const auto [entity, rider] : world.registry.view<Rider>().each()) {
        if (rider.vehicle == cart) return entity;
    }
    return no_entity;
}

void use_cart(World& world, Entity cart) {
    if (rider_of(world, cart) == world.player) {
        get_out(world, cart);
    } else if (!world.registry.all_of<Noclip>(world.player)) {
        get_in(world, cart);
    }
}

bool rider_can_pass(const World& world, Entity rider, Vec3 displacement) {
    // Only a core from waist to eye is tested, so that a snug tunnel does not stop the ride.
    const auto [walker, riding] = world.registry.get<Walker, Rider>(rider);
    const Vec3 radii = walker.settings.radii;
    const float eye = radii.y * 2 * eye_share - riding.crouch + 0.05f, waist = eye / 2;
    const Ellipsoid core{walker.mover.position + up * (waist + eye) / 2.0f,
                         {radii.x * 0.7f, (eye - waist) / 2, radii.x * 0.7f}};
    return displacement == Vec3{0} || !sweep(core, displacement, world.collision,
                                             {.owner = owner_of(riding.vehicle), .actors = true});
}

void seat_rider(World& world, Entity rider, float turn) {
    auto [walker, riding] = world.registry.get<Walker, Rider>(rider);
    walker.mover.position = seat_of(world, riding.vehicle);
    walker.mover.grounded = true;
    walker.yaw = wrap_degrees(walker.yaw + turn);
    sync_walker(world, rider);
}

}  // namespace murk
