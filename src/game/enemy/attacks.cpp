#include "game/combat/steps.hpp"
#include "game/enemy/enemy_ref.hpp"

namespace murk {
namespace {

/// For this many ticks before its blow, an enemy lunges and cannot turn, so the player can dodge.
int committed_ticks(const Attack& attack) {
    constexpr int longest = 20;
    return std::clamp(attack.wind_up / 2, 1, longest);
}

bool is_available(const EnemyRef& self, const Attack& attack) {
    return attack.odds > 0 && self.vitals.health <= attack.below_health * self.vitals.max_health;
}

bool is_ready(const EnemyRef& self, const Attack& attack) {
    return is_available(self, attack) && !self.enemy.cool_downs.contains(attack.name);
}

bool is_level_with_player(const EnemyRef& self, const Attack& attack) {
    const float rise = self.player.mover.position.y - self.feet().y;
    return rise < self.rules.size.height + attack.reach / 2 &&
           -rise < 2 * self.player.settings.radii.y;
}

Blow blow_of(const EnemyRef& self, const Attack& attack, const char* kind) {
    return {.target = self.world.player,
            .source = self.entity,
            .damage = attack.damage,
            .knock_back = attack.knock_back,
            .poison = attack.poison,
            .kind = kind,
            .weapon = attack.name};
}

void shoot_at_target(EnemyRef& self, const Attack& attack) {
    const Vec3 ahead = look_direction(self.walker.yaw);
    // The muzzle must not be beyond a wall, or beyond the player.
    Ray arm{self.feet() + up * attack.muzzle_height, ahead,
            std::min(attack.muzzle_ahead,
                     std::max(gap_to_player(self), 0.0f) / 2 + self.rules.size.radius)};
    if (const auto wall = self.world.collision.cast_ray(arm, {.actors = true}))
        arm.length = wall->distance / 2;
    const Vec3 muzzle = arm.origin + ahead * arm.length;
    const Vec3 chest = self.enemy.target + up * (1.4f * self.player.settings.radii.y);
    const Vec3 aim = look_direction(self.walker.yaw, pitch_of(chest - muzzle));
    launch(self.world, {.position = muzzle,
                        .velocity = aim * attack.projectile_speed,
                        .seconds = std::max(2 * attack.range, 20.0f) / attack.projectile_speed,
                        .model = attack.projectile,
                        .effect = attack.effect,
                        .blow = blow_of(self, attack, "shot")});
}

void deliver_attack(EnemyRef& self, const Attack& attack) {
    if (attack.kind == Attack::Kind::Shoot) return shoot_at_target(self, attack);
    if (gap_to_player(self) > attack.reach || !is_level_with_player(self, attack) ||
        std::abs(bearing_of(self, self.player.mover.position)) > attack.arc / 2 ||
        !has_clear_line(self))
        return;
    const bool grabs = attack.kind == Attack::Kind::Grab;
    Blow blow = blow_of(self, attack, grabs ? "grab" : "strike");
    if (grabs) blow.grip = attack.grip;
    strike(self.world, std::move(blow));
}

/// A lunge starts and stops at once, so that it covers exactly its distance.
void set_lunge(EnemyRef& self, float speed) {
    Mover& mover = self.walker.mover;
    if (!mover.grounded) return;
    const Vec3 velocity = look_direction(self.walker.yaw) * speed;
    mover.velocity = step(self, velocity, true) ? velocity : Vec3{0};
}

void finish_attack(EnemyRef& self) {
    Enemy& enemy = self.enemy;
    // Unequal rests keep a pack from striking in step.
    enemy.rest = static_cast<int>(self.rules.rest * self.world.random.between(0.7f, 1.3f));
    enter_state(self, enemy.thinks ? EnemyState::Chase : EnemyState::Idle);
}

}  // namespace

const Attack* choose_attack(EnemyRef& self) {
    constexpr float facing = 25;  // degrees
    if (self.enemy.rest > 0 || !self.enemy.sees || !self.walker.mover.grounded ||
        player_holder(self.world) != no_entity ||
        std::abs(bearing_of(self, self.player.mover.position)) > facing)
        return nullptr;
    const float gap = std::max(gap_to_player(self), 0.0f);
    const auto odds_of = [&](const Attack& attack) {
        const bool suits =
            gap <= attack.range && gap >= attack.min_range && is_ready(self, attack) &&
            (attack.kind == Attack::Kind::Shoot || is_level_with_player(self, attack));
        return suits ? attack.odds : 0;
    };
    float total = 0;
    for (const Attack& attack : self.rules.attacks) total += odds_of(attack);
    if (total == 0 || !has_clear_line(self)) return nullptr;
    float roll = self.world.random.unit() * total;
    for (const Attack& attack : self.rules.attacks) {
        roll -= odds_of(attack);
        if (roll < 0) return &attack;
    }
    return nullptr;
}

float fighting_distance(const EnemyRef& self) {
    float shortest = infinity;
    for (const Attack& attack : self.rules.attacks) {
        if (is_available(self, attack))
            shortest = std::min(shortest, glm::mix(attack.min_range, attack.range, 0.8f));
    }
    return std::max(shortest == infinity ? 0.5f : shortest, 0.05f);
}

void begin_attack(EnemyRef& self, const Attack& attack, bool ordered) {
    enter_state(self, EnemyState::Attack);
    Enemy& enemy = self.enemy;
    enemy.attack = attack.name;
    enemy.ordered = ordered;
    enemy.target = self.player.mover.position;
    enemy.cool_downs[attack.name] = attack.wind_up + attack.recovery + attack.cool_down;
    const float speed = attack.clip_strike * ticks_a_second / static_cast<float>(attack.wind_up);
    self.figure.play(attack.clip, {.loop = false, .speed = speed, .restart = true});
    play_voice(self, attack.sound);
    self.world.events.push_back({Event::Kind::Hooked, self.entity, "attack", attack.name});
}

void tick_attack(EnemyRef& self) {
    Enemy& enemy = self.enemy;
    const Attack* attack = find_by_name(self.rules.attacks, enemy.attack);
    if (attack == nullptr) return finish_attack(self);
    if (player_holder(self.world) == self.entity) {
        enter_state(self, EnemyState::Hold);
        self.figure.play(attack->hold_clip);
        return;
    }
    const int left = attack->wind_up - enemy.ticks;
    const int committed = committed_ticks(*attack);
    if (left > committed) {
        enemy.target = self.player.mover.position;
        turn_towards(self, yaw_of(enemy.target - self.feet()));
    } else if (left >= 0 && attack->lunge > 0) {
        set_lunge(self,
                  left > 0 ? attack->lunge * ticks_a_second / static_cast<float>(committed) : 0);
    }
    if (left == 0) deliver_attack(self, *attack);
    if (left == 0 && attack->clip) {
        const float seconds = self.figure.model->clips[*attack->clip].seconds - attack->clip_strike;
        const float speed = seconds * ticks_a_second / static_cast<float>(attack->recovery + 1);
        self.figure.play(attack->clip, {.loop = false, .speed = std::clamp(speed, 0.5f, 4.0f)});
    }
    // The attack lasts at least one more tick, since a grab takes hold a tick after the blow.
    if (-left >= std::max(attack->recovery, 1)) finish_attack(self);
}

void tick_hold(EnemyRef& self) {
    const Attack* attack = find_by_name(self.rules.attacks, self.enemy.attack);
    if (attack == nullptr) return finish_attack(self);
    // The cool-down counts from the end of the hold, however that ends.
    self.enemy.cool_downs[attack->name] = attack->recovery + attack->cool_down;
    if (player_holder(self.world) != self.entity) return finish_attack(self);
    constexpr float closing_speed = 2;  // m/s
    const Vec3 offset = horizontal(self.player.mover.position - self.feet());
    turn_towards(self, yaw_of(offset));
    if (gap_to_player(self) > attack->hold_gap && self.rules.run.speed > 0)
        step(self, normalize_or(offset, Vec3{0}) * closing_speed);
}

}  // namespace murk
