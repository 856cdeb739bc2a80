#include <numeric>

#include "game/enemy/enemy_ref.hpp"

namespace murk {
namespace {

constexpr int looking_period = 6;  // ticks
constexpr float at_place = 0.3f;   // metres

bool is_beyond_leash(const EnemyRef& self, Vec3 point) {
    const Vec3 home = self.enemy.state == EnemyState::Idle ? self.feet() : self.enemy.home;
    return self.rules.leash > 0 && glm::distance(point, home) > self.rules.leash;
}

/// Looks and listens. Returns true if something has drawn it away from what it was doing.
bool watch_for_player(EnemyRef& self) {
    if (self.is_turn(looking_period) && !is_beyond_leash(self, self.player.mover.position) &&
        sees_player(self)) {
        alert_enemy(self);
        return true;
    }
    const std::optional<Vec3> heard = hear_noise(self);
    if (!heard || is_beyond_leash(self, *heard)) return false;
    if (self.enemy.state != EnemyState::Search) enter_state(self, EnemyState::Search);
    self.enemy.target = *heard;
    self.enemy.wait = 0;
    return true;
}

void walk_patrol(EnemyRef& self) {
    Enemy& enemy = self.enemy;
    const std::vector<std::string>& stops = self.rules.patrol;
    if (stops.empty()) return enter_state(self, EnemyState::Idle);
    const auto next_stop = [&] {
        enemy.stop = static_cast<int>((enemy.stop + 1) % stops.size());
        enemy.path.forget();
        enemy.wait = 0;
    };
    if (enemy.wait > 0) {
        if (++enemy.wait > self.rules.patrol_wait) next_stop();
        return;
    }
    if (!enemy.path.planned) {
        const Entity marker = self.world.find(stops[enemy.stop % stops.size()]);
        enemy.target = marker == no_entity ? self.feet() : self.world.placement_of(marker).position;
    }
    if (go_to(self, enemy.target, self.rules.walk.speed, at_place) != WalkResult::Walking)
        enemy.wait = 1;
}

void chase_player(EnemyRef& self) {
    Enemy& enemy = self.enemy;
    const Vec3 player = self.player.mover.position;
    if (!is_alive(self.world, self.world.player) || is_beyond_leash(self, player))
        return enter_state(self, EnemyState::Return);
    if (self.is_turn(looking_period)) enemy.sees = sees_player(self);
    enemy.unseen = enemy.sees || hear_noise(self) ? 0 : enemy.unseen + 1;
    if (enemy.unseen > self.rules.memory + looking_period)
        return enter_state(self, EnemyState::Search);
    enemy.target = player;
    if (const Attack* attack = choose_attack(self)) return begin_attack(self, *attack, false);

    const float gap = gap_to_player(self);
    const Vec3 offset = horizontal(player - self.feet());
    const float wanted = std::max(fighting_distance(self), 1.2f * self.rules.keep_away);
    // A railing or a balcony may be between them, however near they are.
    const bool in_position = enemy.sees && gap <= wanted &&
                             std::abs(player.y - self.feet().y) < std::max(wanted, 1.0f) &&
                             has_clear_line(self);
    if (!in_position && go_to(self, player, self.rules.run.speed, 0) == WalkResult::Walking) return;
    if (enemy.sees) turn_towards(self, yaw_of(offset));
    if (enemy.sees && gap < self.rules.keep_away)
        step(self, -normalize_or(offset, Vec3{0}) * self.rules.walk.speed);
}

void search_for_player(EnemyRef& self) {
    Enemy& enemy = self.enemy;
    if (enemy.wait == 0) {
        const float speed = std::midpoint(self.rules.walk.speed, self.rules.run.speed);
        if (go_to(self, enemy.target, speed, 1 + self.rules.size.radius) == WalkResult::Walking)
            return;
    }
    if (++enemy.wait > self.rules.search) return enter_state(self, EnemyState::Return);
    // It looks at the place itself first, and then to each side.
    constexpr std::array<float, 4> glances{0, 100, -20, -130};
    turn_towards(self, yaw_of(enemy.target - self.feet()) +
                           glances[enemy.wait / ticks_a_second % glances.size()]);
}

void return_home(EnemyRef& self) {
    Enemy& enemy = self.enemy;
    if (!self.rules.patrol.empty()) return enter_state(self, EnemyState::Patrol);
    if (enemy.wait == 0 &&
        go_to(self, enemy.home, self.rules.walk.speed, at_place) == WalkResult::Walking)
        return;
    enemy.wait = 1;
    turn_towards(self, enemy.home_yaw);
    if (std::abs(wrap_degrees(self.walker.yaw - enemy.home_yaw)) < 0.01f)
        enter_state(self, EnemyState::Idle);
}

void play_idle_sound(const EnemyRef& self) {
    // This avoids the world's generator, since a new sound must not change a replay.
    constexpr std::uint32_t mean_ticks = 6 * ticks_a_second, period = 2 * ticks_a_second;
    if (self.is_turn(period) && Random{self.world.ticks}.below(mean_ticks) < period)
        play_voice(self, self.rules.sounds.idle);
}

void run_behaviour(EnemyRef& self) {
    const EnemyState state = self.enemy.state;
    play_idle_sound(self);
    if (state == EnemyState::Chase) return chase_player(self);
    if (watch_for_player(self) && self.enemy.state != EnemyState::Search) return;
    if (self.enemy.state == EnemyState::Search) return search_for_player(self);
    if (state == EnemyState::Return) return return_home(self);
    if (state == EnemyState::Patrol) return walk_patrol(self);
    if (!self.rules.patrol.empty()) enter_state(self, EnemyState::Patrol);
}

void announce_notice(EnemyRef& self) {
    constexpr float cry_carries = 6;  // metres
    make_noise(self.world, self.feet(), cry_carries);
    self.world.events.push_back({Event::Kind::Hooked, self.entity, "notice"});
}

void react_to_blows(EnemyRef& self) {
    Enemy& enemy = self.enemy;
    Vitals& vitals = self.vitals;
    if (vitals.just_hurt) play_voice(self, self.rules.sounds.hurt);
    const bool lying = enemy.state == EnemyState::Dormant || enemy.state == EnemyState::Wake;
    if (enemy.state == EnemyState::Stagger) {
        vitals.stagger = std::clamp(enemy.wait - enemy.ticks, 0, vitals.stagger);
    } else if (lying || (vitals.just_hurt && enemy.steady > 0)) {
        vitals.stagger = 0;
    }
    if (vitals.stagger > 0 && enemy.state != EnemyState::Stagger) {
        if (enemy.thinks && !is_fighting(enemy.state)) announce_notice(self);
        enter_state(self, EnemyState::Stagger);
    } else if (vitals.just_hurt && enemy.thinks) {
        alert_enemy(self);
    }
}

void count_down_rests(Enemy& enemy) {
    constexpr int longest = 1'000'000'000;
    enemy.ticks = std::min(enemy.ticks + 1, longest);
    enemy.rest = std::max(enemy.rest - 1, 0);
    enemy.steady = std::max(enemy.steady - 1, 0);
    for (auto& [attack, ticks] : enemy.cool_downs) --ticks;
    std::erase_if(enemy.cool_downs, [](const auto& entry) { return entry.second <= 0; });
}

}  // namespace

bool is_fighting(EnemyState state) {
    return state == EnemyState::Alert || state == EnemyState::Chase ||
           state == EnemyState::Attack || state == EnemyState::Hold || state == EnemyState::Stagger;
}

void enter_state(EnemyRef& self, EnemyState state) {
    Enemy& enemy = self.enemy;
    if (enemy.state == EnemyState::Idle || enemy.state == EnemyState::Dormant) {
        // A script or a lift may have moved it, so its home follows.
        if (glm::distance(enemy.home, self.feet()) > 1) enemy.home = self.feet();
        enemy.home_yaw = self.walker.yaw;
    }
    if (enemy.state == EnemyState::Stagger) enemy.steady = self.rules.steady;
    if (state != EnemyState::Hold && player_holder(self.world) == self.entity)
        release_player(self.world);
    if (state != EnemyState::Stagger) self.vitals.stagger = 0;
    enemy.state = state;
    enemy.ticks = enemy.wait = enemy.unseen = 0;
    enemy.pace = 0;
    enemy.path.forget();
    if (state == EnemyState::Stagger) enemy.wait = self.vitals.stagger;
    if (state == EnemyState::Alert) {
        // Unequal waits stop a crowd from planning all its paths in one tick.
        enemy.wait = static_cast<int>(self.rules.reaction * self.world.random.between(0.8f, 1.2f));
    }
    if (state == EnemyState::Chase) enemy.sees = sees_player(self);
    show_state(self);
}

void alert_enemy(EnemyRef& self) {
    const EnemyState state = self.enemy.state;
    self.enemy.unseen = 0;
    if (is_fighting(state) || state == EnemyState::Wake || state == EnemyState::Dead) return;
    if (state == EnemyState::Dormant) return enter_state(self, EnemyState::Wake);
    enter_state(self, EnemyState::Alert);
    announce_notice(self);
}

void think(EnemyRef& self, bool held_still) {
    Enemy& enemy = self.enemy;
    if (enemy.state == EnemyState::Dormant && self.vitals.alive() && !self.vitals.just_hurt) {
        if (enemy.thinks && !held_still && self.is_turn(looking_period) && is_disturbed(self))
            alert_enemy(self);
        return;
    }
    count_down_rests(enemy);
    if (self.vitals.alive() == (enemy.state == EnemyState::Dead))
        enter_state(self, self.vitals.alive() ? EnemyState::Wake : EnemyState::Dead);
    show_collapse(self);
    if (enemy.state == EnemyState::Dead) return;
    react_to_blows(self);

    const bool scripted = held_still || !enemy.thinks || self.walker.wish.velocity != Vec3{0};
    const EnemyState afterwards = enemy.thinks ? EnemyState::Chase : EnemyState::Idle;
    const bool over = enemy.ticks >= enemy.wait;
    switch (enemy.state) {
        case EnemyState::Dormant: break;
        case EnemyState::Wake:
            if (over) enter_state(self, EnemyState::Idle);
            if (over && enemy.thinks) alert_enemy(self);
            break;
        case EnemyState::Alert:
            if (!scripted) turn_towards(self, yaw_of(self.player.mover.position - self.feet()));
            if (over) enter_state(self, afterwards);
            break;
        case EnemyState::Stagger:
            if (over) enter_state(self, afterwards);
            break;
        case EnemyState::Attack:
        case EnemyState::Hold:
            if (scripted && !enemy.ordered) return enter_state(self, afterwards);
            return enemy.state == EnemyState::Hold ? tick_hold(self) : tick_attack(self);
        default:
            show_gait(self, scripted);
            if (!scripted) run_behaviour(self);
    }
}

}  // namespace murk
