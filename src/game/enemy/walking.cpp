#include "game/enemy/enemy_ref.hpp"
#include "game/movement/walker.hpp"
#include "game/navigation/routes.hpp"

namespace murk {
namespace {

/// Returns the height of the ground at `point`, if it is within a step.
std::optional<float> ground_near(const EnemyRef& self, Vec3 point) {
    const float reach = self.walker.settings.step_height + 0.1f;
    const auto hit =
        self.world.collision.cast_ray({point + up * reach, -up, 2 * reach}, {.actors = true});
    return hit ? std::optional{hit->contact.point.y} : std::nullopt;
}

bool has_ground_ahead(const EnemyRef& self, Vec3 direction, float distance) {
    constexpr float stride = 0.25f, crack = 0.07f;  // metres
    // On a slope or on stairs a round body rides above the ground that is under its middle.
    Vec3 point = self.feet() - up * (0.4f * self.walker.settings.radii.x);
    point.y = ground_near(self, point).value_or(self.feet().y);
    const int strides = static_cast<int>(std::ceil(distance / stride));
    for (int i = 0; i < strides; ++i) {
        point += direction * (distance / static_cast<float>(strides));
        std::optional<float> ground = ground_near(self, point);
        if (!ground) ground = ground_near(self, point + direction * crack);
        if (!ground) {
            // There may be no floor behind a wall, but nobody can fall there.
            const Vec3 middle = self.feet() + up * self.walker.settings.radii.y;
            return self.world.collision.blocks(
                {middle, direction, glm::length(horizontal(point - middle))}, {.actors = true});
        }
        point.y = *ground;
    }
    return true;
}

/// Picks the side for a side-step. It holds for a few tries, so as to get right round a crowd.
bool goes_left(const EnemyRef& self) {
    return (owner_of(self.entity) + self.enemy.path.tries / 4) % 2 == 0;
}

/// Steers away from neighbours who are too near, and round those who are in the way.
Vec3 separation(const EnemyRef& self, Vec3 heading) {
    constexpr float wanted_gap = 0.6f;  // metres
    constexpr float grain = 1024;       // Whole numbers add up the same in any order.
    const ActorShape own = shape_of(self.walker.mover, self.walker.settings);
    const Vec3 left = glm::cross(up, heading);
    glm::ivec3 sum;
    self.world.collision.visit_actors(
        own.bounds().grown({wanted_gap, 0, wanted_gap}),
        {owner_of(self.entity), owner_of(self.world.player)},
        [&](std::uint32_t /*owner*/, const ActorShape& other) {
            const Vec3 offset = horizontal(own.feet - other.feet);
            const float gap = glm::length(offset) - own.radius - other.radius;
            if (gap >= wanted_gap) return;
            const float nearness = std::clamp(1 - gap / wanted_gap, 0.0f, 1.0f);
            const Vec3 away = normalize_or(offset, left);
            const float in_the_way = std::max(-glm::dot(away, heading), 0.0f);
            const bool leftwards =
                self.enemy.path.tries > 0 ? goes_left(self) : glm::dot(away, left) > 0;
            const Vec3 aside = leftwards ? left : -left;
            sum += glm::ivec3{(away * 0.8f + aside * in_the_way) * (nearness * grain)};
        });
    return Vec3{sum} / grain;
}

void plan_path(EnemyRef& self, Vec3 goal) {
    constexpr int most_effort = 1500;
    PathFollower& path = self.enemy.path;
    if (const Route* route =
            plan_route(self.world, self.feet(), goal, self.rules.size.radius, most_effort)) {
        path.corners.assign(route->corners.rbegin(), route->corners.rend());
        path.arrives = route->arrives;
    } else {
        path.corners.assign(1, goal);
        path.arrives = true;
    }
    path.planned = true;
}

/// Side-steps when it is stuck. Returns false once that has failed several times running.
bool get_round_obstacles(EnemyRef& self, Vec3& heading, float speed) {
    constexpr int patience = 40, side_step_ticks = 25, most_tries = 7;
    PathFollower& path = self.enemy.path;
    if (path.side_step > 0) {
        --path.side_step;
        heading = look_rotation(goes_left(self) ? 75 : -75) * heading;
        return true;
    }
    const bool gains = glm::dot(self.walker.mover.velocity, heading) > 0.2f * speed;
    const bool turning = std::abs(wrap_degrees(yaw_of(heading) - self.walker.yaw)) > 60;
    path.held_up = std::max(path.held_up + (gains ? -1 : turning ? 0 : 2), -patience);
    if (path.held_up == -patience && gains) path.tries = 0;
    if (path.held_up <= patience) return true;
    path.held_up = patience / 2;
    path.side_step = side_step_ticks;
    path.tries = (path.tries + 1) % (most_tries + 1);
    return path.tries != 0;
}

}  // namespace

void turn_towards(EnemyRef& self, float yaw) {
    turn_walker(self.walker, yaw, self.rules.turn);
}

bool step(EnemyRef& self, Vec3 velocity, bool stops_at_once) {
    constexpr float toes = 0.12f;  // metres
    const float speed = glm::length(velocity);
    const float braking =
        stops_at_once ? 0 : speed * speed / (2 * self.walker.settings.ground_acceleration);
    if (speed < 1e-3f ||
        !has_ground_ahead(self, velocity / speed, toes + speed * tick_seconds + braking))
        return false;
    self.walker.wish.velocity = velocity;
    return true;
}

WalkResult go_to(EnemyRef& self, Vec3 goal, float speed, float near_enough) {
    constexpr int planning_period = 30;  // ticks
    constexpr float at_corner = 0.2f;    // metres
    const auto is_near = [&](Vec3 point, float metres) {
        const Vec3 offset = point - self.feet();
        return glm::length(horizontal(offset)) <= metres && std::abs(offset.y) < 1.5f;
    };
    if (is_near(goal, near_enough)) return WalkResult::Arrived;
    if (speed <= 0) return WalkResult::Blocked;
    PathFollower& path = self.enemy.path;
    if (!path.planned || self.is_turn(planning_period)) plan_path(self, goal);
    while (!path.corners.empty() && is_near(path.corners.back(), at_corner + speed * tick_seconds))
        path.corners.pop_back();
    // Once no corners are left, it heads straight for the goal, which may move between plans.
    const bool direct = path.arrives && path.corners.size() <= 1;
    if (!direct && path.corners.empty()) return WalkResult::Blocked;

    Vec3 heading = normalize_or(horizontal((direct ? goal : path.corners.back()) - self.feet()),
                                look_direction(self.walker.yaw));
    if (!get_round_obstacles(self, heading, speed)) return WalkResult::Blocked;
    Vec3 wish = heading + separation(self, heading);
    wish /= std::max(glm::length(wish), 1.0f);
    turn_towards(self, yaw_of(heading + wish));
    wish *= speed * std::max(glm::dot(look_direction(self.walker.yaw), heading), 0.0f);
    for (const float swerve : {0.0f, 40.0f, -40.0f}) {
        if (step(self, look_rotation(swerve) * wish)) break;
    }
    return WalkResult::Walking;
}

}  // namespace murk
