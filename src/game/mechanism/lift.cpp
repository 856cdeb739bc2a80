#include "game/mechanism/lift.hpp"

#include "game/mechanism/body.hpp"

namespace murk {
namespace {

constexpr float easing_seconds = 0.5f;  // from rest to top speed, and back

Vec3 travel_of(const Properties& parameters) {
    const auto found = parameters.find("travel");
    if (found == parameters.end()) return {};
    const std::vector<double> numbers = as_numbers(found->second).value_or(std::vector<double>{});
    return numbers.size() == 3 ? Vec3{numbers[0], numbers[1], numbers[2]} : Vec3{0};
}

void turn_back(Lift& lift, float pause) {
    lift.outward = !lift.outward;
    lift.speed = 0;
    lift.waiting = pause;
}

Placement lift_placement(const World& world, Entity entity, const Lift& lift, float along) {
    return {lift.home + lift.travel * (along / glm::length(lift.travel)),
            world.placement_of(entity).rotation};
}

void move_lift(World& world, Entity entity, Lift& lift) {
    const float length = glm::length(lift.travel);
    const float goal = lift.outward ? length : 0;
    const float left = std::abs(goal - lift.along);
    const bool at_an_end = lift.along == 0 || lift.along == length;
    if (length == 0 || (!lift.running && at_an_end)) return;

    const float acceleration = lift.top_speed / easing_seconds;
    lift.speed = std::min({lift.speed + acceleration * tick_seconds, lift.top_speed,
                           std::sqrt(2 * acceleration * left)});
    const float step = lift.speed * tick_seconds;
    const float next = step >= left ? goal : lift.along + (lift.outward ? step : -step);
    if (move_body(world, entity, lift_placement(world, entity, lift, next)) == BodyMove::Refused) {
        constexpr float hesitation = 0.4f;  // seconds
        turn_back(lift, hesitation);
        return;
    }
    lift.along = next;
    if (next == goal) turn_back(lift, lift.wait);
}

}  // namespace

void add_lift(World& world, Entity entity) {
    add_body(world, entity);
    const KeyValues values = world.identity_of(entity).values();
    const float wait = values.number("wait");
    world.registry.emplace<Lift>(entity, Lift{.home = world.placement_of(entity).position,
                                              .travel = travel_of(values.given),
                                              .top_speed = values.number("speed"),
                                              .wait = wait,
                                              .sound = own_sound(world, entity),
                                              .waiting = wait});
    add_travelling_light(world, entity);
}

void tick_lifts(World& world) {
    for (auto [entity, lift] : world.registry.view<Lift>(entt::exclude<Absent>).each()) {
        if (lift.waiting > tick_seconds / 2) {
            lift.waiting -= tick_seconds;
        } else {
            move_lift(world, entity, lift);
        }
        const float effort = lift.speed > 0 ? lift.speed / lift.top_speed : 0;
        set_running_sound(world, entity, lift.sound, effort, 0.8f + 0.2f * effort);
    }
}

void serialize_lift(Archive archive, World& world, Entity entity) {
    Lift& lift = world.registry.get<Lift>(entity);
    archive("running", lift.running);
    archive("outward", lift.outward);
    archive("along", lift.along, 0, glm::length(lift.travel));
    archive("speed", lift.speed, 0, infinity);
    archive("waiting", lift.waiting);
    if (archive.is_reading() && lift.along > 0)
        set_body(world, entity, lift_placement(world, entity, lift, lift.along));
}

}  // namespace murk
