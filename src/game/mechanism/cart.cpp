#include "game/mechanism/cart.hpp"

#include "game/mechanism/body.hpp"
#include "game/mechanism/riding.hpp"

namespace murk {
namespace {

// These accelerations are in m/s².
constexpr float pumping = 3.5f;
constexpr float braking = 5;
constexpr float pushing = 4;
constexpr float ploughing = 10;  // while it shoves a walker along

Vec3 front_of(const Cart& cart) {
    return cart.rails.direction(cart.distance) * cart.heading;
}

Placement cart_placement(const Cart& cart, float distance) {
    const Vec3 front = cart.rails.direction(distance) * cart.heading;
    return {cart.rails.point(distance), look_rotation(yaw_of(front), pitch_of(front))};
}

/// Accelerates towards `goal`, but never slows a cart that is already faster in that direction.
void accelerate(Cart& cart, float goal, float acceleration) {
    const float way = std::copysign(1.0f, goal);
    cart.speed += way * std::clamp((goal - cart.speed) * way, 0.0f, acceleration * tick_seconds);
}

void slow_down(Cart& cart, float deceleration) {
    const float most = deceleration * tick_seconds;
    cart.speed -= std::clamp(cart.speed, -most, most);
}

void pump(Cart& cart, const Walker& rider, float effort) {
    if (effort == 0) return;
    const float way = glm::dot(look_direction(rider.yaw), front_of(cart)) < 0 ? -effort : effort;
    accelerate(cart, way * cart_pumping_speed, way * cart.speed < 0 ? braking : pumping);
}

/// Returns 1 if the walker is against the cart's back, -1 if against its front, and otherwise 0.
float end_touched(const Walker& walker, const Placement& place, const Aabb& box) {
    const Vec3 radii = walker.settings.radii;
    const Vec3 middle = place.to_local(walker.mover.position + up * radii.y);
    const Vec3 outside = glm::abs(middle - box.centre()) - box.size() / 2.0f;
    // On a slope the cart leans away from a walker, or over them.
    const float arm = radii.x + 0.05f + radii.y * std::abs((place.rotation * Vec3{0, 0, 1}).y);
    if (outside.z < 0 || outside.z > arm || outside.x > radii.x / 2 || outside.y > radii.y)
        return 0;
    return middle.z > box.centre().z ? 1 : -1;
}

void take_pushes(World& world, Entity entity, Cart& cart) {
    const Aabb& box = world.registry.get<SolidBounds>(entity).box;
    if (box.empty()) return;
    const Placement& place = world.placement_of(entity);
    for (auto [other, walker] :
         world.registry.view<Awake, Walker>(entt::exclude<Rider, Noclip>).each()) {
        const float way = end_touched(walker, place, box);
        if (way == 0 || walker.mover.ground.owner == owner_of(entity)) continue;
        const Vec3 onward = normalize_or(horizontal(front_of(cart)), {}) * way;
        const float wished = glm::dot(walker.wish.velocity, onward);
        if (wished <= glm::length(walker.wish.velocity) / 2) continue;
        constexpr float laden_pace = 0.8f;
        accelerate(cart, way * wished * laden_pace, pushing);
        // The walker keeps pace with the cart, since repeated bumps would shake the view.
        walker.wish.velocity -= onward * std::clamp(wished - cart.speed * way, 0.0f, wished);
    }
}

void stop_dead(World& world, Entity entity, Cart& cart) {
    constexpr float quietest = 0.4f, loudest = 4;  // m/s
    const float speed = std::abs(std::exchange(cart.speed, 0.0f));
    if (speed < quietest) return;
    world.play_sound("cart_bump", world.placement_of(entity).position,
                     std::min(0.3f + speed / loudest, 1.0f));
}

/// Finds a door, lift or cart in the way. Scenery is ignored, since the wheels are sunk into it.
Entity body_ahead(const World& world, Entity entity, const Cart& cart) {
    const Aabb& box = world.registry.get<SolidBounds>(entity).box;
    if (box.empty()) return no_entity;
    const Ray ahead{world.placement_of(entity).to_world(box.centre()),
                    front_of(cart) * std::copysign(1.0f, cart.speed),
                    box.size().z / 2 + std::abs(cart.speed) * tick_seconds};
    const auto hit = world.collision.cast_ray(ahead, {.owner = owner_of(entity), .actors = true});
    return hit ? world.entity_of(hit->contact.owner) : no_entity;
}

/// Two carts share their momentum. Any other obstacle stops the cart dead.
void run_into(World& world, Entity entity, Cart& cart, Entity obstacle) {
    Cart* other = world.registry.try_get<Cart>(obstacle);
    if (other == nullptr) return stop_dead(world, entity, cart);
    const float alike = glm::dot(front_of(cart), front_of(*other)) < 0 ? -1 : 1;
    const float closing = cart.speed - other->speed * alike;
    if (closing * cart.speed <= 0) return;
    const float shared = cart.speed - closing / 2;
    cart.speed = closing;
    stop_dead(world, entity, cart);
    cart.speed = shared;
    other->speed = shared * alike;
}

void roll(World& world, Entity entity, Cart& cart, Entity rider) {
    if (const Entity obstacle = body_ahead(world, entity, cart); obstacle != no_entity)
        return run_into(world, entity, cart, obstacle);

    const float wanted = cart.distance + cart.speed * cart.heading * tick_seconds;
    const float distance = cart.rails.on_track(wanted);
    const Placement from = world.placement_of(entity);
    const Placement to = cart_placement(cart, distance);
    if (rider != no_entity && !rider_can_pass(world, rider, to.position - from.position))
        return stop_dead(world, entity, cart);
    const BodyMove outcome = move_body(world, entity, to);
    if (outcome == BodyMove::Refused) return stop_dead(world, entity, cart);

    cart.distance = distance;
    if (rider != no_entity) seat_rider(world, rider, turn_between(from, to));
    if (outcome == BodyMove::Shoved) slow_down(cart, ploughing);
    if (!cart.rails.looped() && distance != wanted) stop_dead(world, entity, cart);
}

}  // namespace

void add_cart(World& world, Entity entity) {
    add_body(world, entity);
    const Identity& identity = world.identity_of(entity);
    const Placement placed = world.placement_of(entity);
    Cart& cart = world.registry.emplace<Cart>(entity, Rails{identity.placed->track});
    cart.distance = cart.rails.nearest(placed.position);
    if (glm::dot(front_of(cart), placed.rotation * Vec3{0, 0, -1}) < 0) cart.heading = -1;
    cart.seat = identity.values().number("seat");
    cart.sound = own_sound(world, entity);
    set_body(world, entity, cart_placement(cart, cart.distance));
    world.registry.emplace_or_replace<Usable>(
        entity, Usable{.prompt = "Ride"_words, .reach = 3, .from_any_side = true});
    add_travelling_light(world, entity);
}

void tick_carts(World& world, const Input& input) {
    for (auto [entity, cart] : world.registry.view<Cart>(entt::exclude<Absent>).each()) {
        const Entity rider = rider_of(world, entity);
        if (const bool ridden = rider != no_entity; std::exchange(cart.ridden, ridden) != ridden)
            world.registry.get_or_emplace<Usable>(entity).prompt =
                ridden ? "Get out"_words : "Ride"_words;

        cart.speed -= cart_gravity * front_of(cart).y * tick_seconds;
        slow_down(cart, cart_friction);
        if (rider == world.player)
            pump(cart, world.registry.get<Walker>(rider), input.movement().y);
        take_pushes(world, entity, cart);
        cart.speed = std::clamp(cart.speed, -cart_top_speed, cart_top_speed);
        if (cart.speed != 0) roll(world, entity, cart, rider);

        const float pace = std::abs(cart.speed) / cart_pumping_speed;
        set_running_sound(world, entity, cart.sound, std::min(std::sqrt(pace), 1.0f),
                          0.65f + 0.4f * pace);
    }
}

void serialize_cart(Archive archive, World& world, Entity entity) {
    Cart& cart = world.registry.get<Cart>(entity);
    archive("distance", cart.distance);
    archive("speed", cart.speed);
    archive("ridden", cart.ridden);
    if (!archive.is_reading()) return;
    if (cart.distance < 0 || cart.distance > cart.rails.length())
        cart.distance = cart.rails.on_track(cart.distance);
    set_body(world, entity, cart_placement(cart, cart.distance));
}

}  // namespace murk
