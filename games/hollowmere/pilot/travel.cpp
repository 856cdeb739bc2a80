// Walking, and what is walked up to: things to use, doors, exits, carts and lifts.
#include "core/format.hpp"
#include "game/camera/camera.hpp"
#include "game/interaction/use.hpp"
#include "game/items/pickup.hpp"
#include "game/kinds.hpp"
#include "game/mechanism/cart.hpp"
#include "game/mechanism/door.hpp"
#include "game/mechanism/lift.hpp"
#include "game/navigation/routes.hpp"
#include "game/player/player.hpp"
#include "game/world/thing_data.hpp"
#include "pilot.hpp"

namespace murk::pilot {
namespace {

TickInput holding(Action action) {
    TickInput input;
    input.hold(action);
    return input;
}

/// Empty unless the mesh leads to within arm's length of `goal`.
std::vector<Vec3> corners_to(Pilot& pilot, Vec3 goal) {
    constexpr int effort = 20'000;
    constexpr float arm = 1.6f;
    World& world = pilot.world();
    const auto route = find_route(world, pilot.feet(), goal, world.settings.player.radius, effort);
    if (!route || route->corners.empty()) return {};
    const Vec3 left = (goal - route->corners.back()) * Vec3{1, 0.5f, 1};
    return glm::length(left) < arm ? route->corners : std::vector<Vec3>{};
}

Vec3 middle_of(Pilot& pilot, Entity entity) {
    const auto [transform, volume] = pilot.world().registry.try_get<Transform, Volume>(entity);
    const bool has_size = volume != nullptr && !volume->box.empty();
    return transform->now.to_world(has_size ? volume->box.centre() : Vec3{0});
}

/// The point of it that is nearest to the player.
Vec3 near_side_of(Pilot& pilot, Entity entity) {
    const auto [transform, volume] = pilot.world().registry.try_get<Transform, Volume>(entity);
    if (volume == nullptr || volume->box.empty()) return transform->now.position;
    const Vec3 local = transform->now.to_local(pilot.feet() + up);
    return transform->now.to_world(glm::clamp(local, volume->box.min, volume->box.max));
}

void press_use_key(Pilot& pilot) {
    pilot.wait(6);
    pilot.tap(Action::Use, 20);
}

/// Comes nearer by stages until the use key would act on it. False if it has gone meanwhile.
bool come_within_reach(Pilot& pilot, Entity entity) {
    World& world = pilot.world();
    const auto has_gone = [&] {
        if (&pilot.world() != &world) throw Lost{"the player left the level on the way"};
        return !world.registry.valid(entity);
    };
    for (const float distance : {1.5f, 1.1f, 1.1f, 0.8f, 0.8f, 0.55f}) {
        const float wanted = distance * (is_third_person(world) ? 0.7f : 1);
        // A fight may break out while it turns.
        do {
            if (has_gone()) return false;
            walk_to(pilot, middle_of(pilot, entity), [&] {
                if (has_gone()) return true;
                const float left = pilot.distance_to(near_side_of(pilot, entity));
                return left < wanted || (left < 1.7f && wanted < 1 && use_target(world) == entity);
            });
            if (has_gone()) return false;
            face(pilot, middle_of(pilot, entity));
        } while (keep_safe(pilot));
        const Entity target = use_target(world);
        if (target == entity) return true;
        // Of two things that lie together, the nearer must be taken first.
        if (target != no_entity && world.registry.all_of<Pickup>(target)) {
            press_use_key(pilot);
            regain_controls(pilot);
        }
    }
    throw Lost{format_text("the use key does not reach '{}'", pilot.name_of(entity))};
}

void ride_cart(Pilot& pilot, Entity entity) {
    if (use_target(pilot.world()) != entity) come_within_reach(pilot, entity);
    press_use_key(pilot);
    if (!pilot.status().riding) throw Lost{"the player cannot get in"};
    const Cart& cart = pilot.world().registry.get<Cart>(entity);
    const TickInput pump = holding(Action::Forward);
    const auto is_moving = [&] { return std::abs(cart.speed) > 0.5f; };
    pilot.hold_until(pump, is_moving, 5, "the cart to start");
    for (const int end = pilot.ticks() + 120 * ticks_a_second; is_moving();) {
        if (pilot.ticks() > end) throw Lost{"the cart never stops"};
        TickInput input = pump;
        input.look = pilot.turn_to(pilot.status().yaw);
        pilot.hold(input);
    }
    pilot.wait(30);
    press_use_key(pilot);
    if (pilot.status().riding) throw Lost{"the player cannot get out"};
}

void ride_lift(Pilot& pilot, Entity entity) {
    const Lift& lift = pilot.world().registry.get<Lift>(entity);
    const Vec3 middle = middle_of(pilot, entity);
    const float floor = pilot.feet().y;
    const auto is_here = [&] { return std::abs(near_side_of(pilot, entity).y - floor) < 1.1f; };
    face(pilot, {middle.x, floor + 1.5f, middle.z});
    const auto can_board = [&] {
        return is_here() && lift.speed == 0 && lift.waiting > lift.wait * 0.6f;
    };
    pilot.hold_until({}, can_board, 60, "the lift");
    const auto aboard = [&] { return pilot.distance_to(middle) < 0.4f; };
    pilot.hold_until(holding(Action::Forward), aboard, 4, "the way on to the lift to clear");
    const auto arrived = [&] { return std::abs(pilot.feet().y - floor) > 1 && lift.speed == 0; };
    pilot.hold_until({}, arrived, 60, "the lift to arrive");
}

}  // namespace

Vec3 ground_at(Pilot& pilot, float x, float z) {
    const Vec3 level{x, pilot.feet().y, z};
    constexpr float deepest = 12;
    for (const float height : {1.5f, 4.5f}) {
        const Ray down{level + up * height, -up, deepest};
        const auto hit = pilot.world().collision.cast_ray(down, {.actors = true});
        if (hit && hit->front_face) return hit->contact.point;
    }
    return level;
}

bool can_walk_to(Pilot& pilot, Vec3 goal) {
    float length = 0;
    Vec3 last = pilot.feet();
    const std::vector<Vec3> corners = corners_to(pilot, goal);
    for (const Vec3& corner : corners) length += glm::distance(std::exchange(last, corner), corner);
    return !corners.empty() && length < 2 * pilot.distance_to(goal) + 6;
}

TickInput stride_to(Pilot& pilot, Vec3 goal, bool run) {
    Vec3 next = goal;
    for (const Vec3& corner : corners_to(pilot, goal)) {
        if (pilot.distance_to(corner) < 0.5f) continue;
        next = corner;
        break;
    }
    TickInput input{.look = pilot.turn_to(yaw_of(next - pilot.feet()))};
    const float off = std::abs(pilot.bearing_to(next));
    // Any faster, and it would circle what is near.
    const float widest = pilot.distance_to(next) < 1.5f ? 25 : 50;
    if (off < widest) input.hold(Action::Forward);
    if (run && off < widest / 2) input.hold(Action::Run);
    return input;
}

void walk_to(Pilot& pilot, Vec3 goal, const std::function<bool()>& done) {
    constexpr int patience = 40, most_swerves = 6;  // beats without headway, and tries after that
    const World* level = &pilot.world();
    Vec3 mark = pilot.feet();
    int still = 0, swerves = 0;
    for (int beats = 0; beats < 120 * ticks_a_second / beat; ++beats) {
        const bool waited = read_on(pilot) || (has_controls(pilot) && keep_safe(pilot));
        if (&pilot.world() != level) return;
        if (regain_controls(pilot) || waited || pilot.distance_to(mark) > 0.4f) {
            mark = pilot.feet();
            still = 0;
        }
        if (done()) return;
        if (++still < patience) {
            pilot.hold(stride_to(pilot, goal, pilot.runs));
            continue;
        }
        if (++swerves > most_swerves) break;
        const Action side = swerves % 2 == 0 ? Action::Left : Action::Right;
        TickInput swerve = holding(side);
        if (is_in_room(pilot.world())) pilot.hold(swerve, 28);
        swerve.hold(Action::Forward);
        pilot.hold(swerve, 12 + 4 * swerves);
        still = 0;
    }
    throw Lost{format_text("found no way to {:.1f},{:.1f},{:.1f}", goal.x, goal.y, goal.z)};
}

void go_to(Pilot& pilot, Vec3 goal, float near_enough) {
    walk_to(pilot, goal, [&] { return pilot.distance_to(goal) < near_enough; });
}

void face(Pilot& pilot, Vec3 point) {
    constexpr float steepest = 35;  // degrees
    for (int beats = 0; beats < 60; ++beats) {
        const Vec3 offset = point - player_view(pilot.world()).eye.position;
        const Vec2 look =
            pilot.turn_to(yaw_of(offset), std::clamp(pitch_of(offset), -steepest, steepest));
        if (look == Vec2{0}) return;
        TickInput input{.look = look};
        // Under the follow camera, only this turns the hero on the spot.
        if (is_following(pilot.world())) input.hold(Action::Aim);
        pilot.hold(input);
    }
}

void use(Pilot& pilot, Entity entity) {
    if (!come_within_reach(pilot, entity)) return;
    press_use_key(pilot);
    read_on(pilot);
}

void take(Pilot& pilot, std::string_view pickup) {
    World& world = pilot.world();
    const auto is_it = [&](const PlacedEntity& placed) { return placed.name == pickup; };
    // It may have been taken along with its neighbour.
    if (world.find(pickup) == no_entity && std::ranges::any_of(world.level->entities, is_it))
        return;
    use(pilot, pilot.entity(pickup));
    if (world.find(pickup) != no_entity) throw Lost{format_text("'{}' is still there", pickup)};
}

void open_door(Pilot& pilot, Entity door) {
    const entt::registry& registry = pilot.world().registry;
    if (!registry.all_of<Door>(door)) throw Lost{"that is not a door"};
    if (!registry.get<Door>(door).open) use(pilot, door);
    const auto is_open = [&] { return registry.get<Door>(door).progress > 0.9f; };
    pilot.hold_until({}, is_open, 10, "the door to open");
}

void leave_for(Pilot& pilot, std::string_view level) {
    Entity exit = no_entity;
    float least = infinity;
    const entt::registry& registry = pilot.world().registry;
    for (const auto [entity, identity] : registry.view<Identity>().each()) {
        const float distance = glm::distance(pilot.feet(), middle_of(pilot, entity));
        if (!is_a(identity, exit_kind) || get_text(identity.parameters, "level") != level ||
            distance >= least)
            continue;
        least = distance;
        exit = entity;
    }
    if (exit == no_entity) throw Lost{format_text("no exit here leads to '{}'", level)};
    if (get_bool(registry.get<Identity>(exit).parameters, "use", false)) {
        use(pilot, exit);
    } else {
        walk_to(pilot, middle_of(pilot, exit), [] { return false; });
    }
    if (pilot.status().level != level) throw Lost{"the exit does not open"};
}

void push_cart(Pilot& pilot, Entity cart, float metres) {
    const Vec3 start = pilot.position_of(cart);
    face(pilot, start + up * 1.2f);
    const auto moved = [&] { return glm::distance(start, pilot.position_of(cart)) > metres; };
    pilot.hold_until(holding(Action::Forward), moved, 10, "the cart to move");
}

void crawl_to(Pilot& pilot, Vec3 goal) {
    for (const int end = pilot.ticks() + 30 * ticks_a_second; pilot.distance_to(goal) > 0.25f;) {
        if (pilot.ticks() > end) throw Lost{"there is no straight way to crawl"};
        TickInput input = holding(Action::Crouch);
        input.look = pilot.turn_to(yaw_of(goal - pilot.feet()));
        if (std::abs(pilot.bearing_to(goal)) < 20) input.hold(Action::Forward);
        pilot.hold(input);
    }
}

void climb(Pilot& pilot, Entity ladder) {
    const Vec3 middle = middle_of(pilot, ladder);
    const bool upwards = pilot.feet().y < middle.y;
    face(pilot, {middle.x, pilot.feet().y + 1.5f, middle.z});
    const auto arrived = [&] {
        return (pilot.feet().y > middle.y) == upwards && pilot.status().grounded &&
               player_body(pilot.world()).posture.stance == Stance::Walking;
    };
    pilot.hold_until(holding(Action::Forward), arrived, 20, "the ladder's other end");
}

void ride(Pilot& pilot, Entity cart_or_lift) {
    const entt::registry& registry = pilot.world().registry;
    if (registry.all_of<Cart>(cart_or_lift)) return ride_cart(pilot, cart_or_lift);
    if (registry.all_of<Lift>(cart_or_lift)) return ride_lift(pilot, cart_or_lift);
    throw Lost{"that is neither a cart nor a lift"};
}

}  // namespace murk::pilot
