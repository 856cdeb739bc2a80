#include "game/enemy/enemy_ref.hpp"
#include "game/light/darkness.hpp"

#include "game/movement/player_body.hpp"

namespace murk {
namespace {

constexpr float eye_level = 0.9f, chest_level = 0.65f;  // of a body's height

Vec3 point_on(const Walker& walker, float level) {
    return walker.mover.position + up * (2 * walker.settings.radii.y * level);
}

bool can_be_noticed(const World& world) {
    return is_alive(world, world.player) && !world.registry.all_of<Noclip>(world.player);
}

bool can_hear(const EnemyRef& self, const Noise& noise) {
    constexpr float through_walls = 0.5f;  // of its radius
    const float radius = noise.radius * self.rules.hearing;
    const float away = glm::distance(noise.position, self.feet());
    // The line ends a little above the noise, since noises are often made on the ground itself.
    return away < radius * through_walls ||
           (away < radius && has_line_of_sight(self.world, point_on(self.walker, eye_level),
                                               noise.position + up * 0.3f));
}

}  // namespace

float gap_to_player(const EnemyRef& self) {
    return glm::length(horizontal(self.player.mover.position - self.feet())) -
           self.walker.settings.radii.x - self.player.settings.radii.x;
}

float bearing_of(const EnemyRef& self, Vec3 point) {
    return wrap_degrees(yaw_of(point - self.feet()) - self.walker.yaw);
}

bool has_clear_line(const EnemyRef& self) {
    return has_line_of_sight(self.world, point_on(self.walker, chest_level),
                             point_on(self.player, chest_level));
}

bool sees_player(const EnemyRef& self) {
    constexpr float touching = 0.15f;  // metres
    constexpr float keenness = 1.5f;   // multiplies the sight of an enemy that is fighting
    const Vec3 player = self.player.mover.position;
    const bool fighting = is_fighting(self.enemy.state);
    const float away = glm::distance(player, self.feet());
    const float side_by_side = self.walker.settings.radii.x + self.player.settings.radii.x;
    const float sight = self.rules.sight * (fighting ? keenness : 1);
    const bool is_touching = away < side_by_side + touching;
    const bool in_view =
        away <= sight && (fighting || std::abs(bearing_of(self, player)) <= self.rules.cone / 2);
    if (!(in_view || is_touching) || !can_be_noticed(self.world)) return false;
    // Cover does not fool an enemy that watched the player go into it, or that walks into them.
    const bool watched = fighting && self.enemy.sees;
    if (!watched && !is_touching && is_player_hidden(self.world)) return false;
    const Vec3 eye = point_on(self.walker, eye_level);
    const Vec3 chest = point_on(self.player, chest_level);
    if (!has_line_of_sight(self.world, eye, point_on(self.player, eye_level)) &&
        !has_line_of_sight(self.world, eye, chest))
        return false;
    // Measuring the light casts rays, so it is left until last.
    const float dark_sight = self.rules.dark_sight;
    return is_touching || away <= sight * dark_sight ||
           away <= sight * (1 - (1 - dark_sight) * darkness_at(self.world, chest));
}

std::optional<Vec3> hear_noise(const EnemyRef& self) {
    constexpr float running_carries = 8;  // metres
    std::optional<Vec3> nearest;
    const auto listen = [&](const Noise& noise) {
        const bool nearer = !nearest || glm::distance(noise.position, self.feet()) <
                                            glm::distance(*nearest, self.feet());
        if (nearer && can_hear(self, noise)) nearest = noise.position;
    };
    for (const Noise& noise : self.world.combat.noises_heard) listen(noise);
    const Mover& player = self.player.mover;
    const PlayerSettings& chosen = self.world.settings.player;
    if (self.is_turn(10) && player.grounded && can_be_noticed(self.world) &&
        glm::length(player.velocity) > glm::mix(chosen.walk_speed, chosen.run_speed, 0.5f) + 0.01f)
        listen({player.position, running_carries});
    return nearest;
}

bool is_disturbed(const EnemyRef& self) {
    return glm::distance(self.player.mover.position, self.feet()) < self.rules.wake_within &&
           can_be_noticed(self.world) && has_clear_line(self) && !is_player_hidden(self.world);
}

}  // namespace murk
