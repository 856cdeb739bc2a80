// Fights as a careful player does: out of the way of a wind-up, and in again with a full gauge.
#include "core/choice.hpp"
#include "core/format.hpp"
#include "game/base/ticks.hpp"
#include "game/camera/camera.hpp"
#include "game/combat/steps.hpp"
#include "game/combat/weapons.hpp"
#include "game/enemy/enemy_ref.hpp"
#include "game/items/pickup.hpp"
#include "game/player/player.hpp"
#include "pilot.hpp"

namespace murk::pilot {
namespace {

float gap_to(Pilot& pilot, Entity enemy) {
    return gap_to_player(EnemyRef{pilot.world(), enemy});
}

std::vector<Entity> living_enemies(World& world) {
    const std::span<const Entity> living = living_others(world);
    std::vector<Entity> found{living.begin(), living.end()};
    std::erase_if(found, [&](Entity entity) { return !world.registry.all_of<Enemy>(entity); });
    return found;
}

/// The nearest that has come for the player and can be fought, or `no_entity`.
Entity nearest_attacker(Pilot& pilot) {
    World& world = pilot.world();
    Entity nearest = no_entity;
    float least = 11;  // metres
    for (const Entity entity : living_enemies(world)) {
        const Enemy& enemy = world.registry.get<Enemy>(entity);
        const bool roused = is_fighting(enemy.state) || enemy.state == EnemyState::Wake;
        const float gap = gap_to(pilot, entity);
        if (!roused || gap >= least || !is_in_sight(world, entity)) continue;
        if (gap > 2 && (pilot.given_up.contains(pilot.name_of(entity)) ||
                        !can_walk_to(pilot, pilot.position_of(entity))))
            continue;
        least = gap;
        nearest = entity;
    }
    return nearest;
}

bool has_ammunition(Pilot& pilot, const Weapon& weapon) {
    return weapon.ammo.empty() || rounds_loaded(pilot.world(), weapon.name) > 0 ||
           count_of(pilot.inventory(), weapon.ammo) > 0;
}

/// What shoots is kept for the fixed cameras, under which a blade is a poor thing.
void draw_best_weapon(Pilot& pilot) {
    const World& world = pilot.world();
    if (weapon_in_use(world) != nullptr) return;
    const Weapon* best = nullptr;
    for (const Stack& stack : pilot.inventory().carried) {
        const Weapon* weapon = find_weapon(world, stack.item);
        if (weapon == nullptr || weapon->spell || !has_ammunition(pilot, *weapon) ||
            (weapon->shoots && !is_third_person(world)))
            continue;
        if (best == nullptr || weapon->damage > best->damage) best = weapon;
    }
    if (best == nullptr) throw Lost{"there is a fight, and the player has no weapon"};
    equip(pilot, best->name);
}

/// Takes the remedy that wastes least, if one is needed. True if it did.
bool take_remedy(Pilot& pilot) {
    const Character& character = pilot.character();
    const bool weak = character.health < character.max_health * 0.45f;
    const bool sick = character.poisoned > 3 * ticks_a_second;
    const Item* best = nullptr;
    const auto misfit = [&](const Item& item) {
        return weak ? std::abs(character.max_health - character.health - item.heal) : item.heal;
    };
    for (const Stack& stack : pilot.inventory().carried) {
        const Item& item = pilot.inventory().catalogue->get(stack.item);
        const bool helps = weak ? item.heal > 0 : sick && item.cure;
        if (helps && (best == nullptr || misfit(item) < misfit(*best))) best = &item;
    }
    if (best == nullptr || !character.alive()) return false;
    consume(pilot, best->name);
    return true;
}

/// Whether there is floor, and no wall, a stride away. `turn` is degrees from straight ahead.
bool has_room(Pilot& pilot, float turn) {
    const CollisionWorld& collision = pilot.world().collision;
    const Ray across{pilot.feet() + up * 0.7f, look_direction(pilot.status().yaw + turn), 1};
    return !collision.blocks(across, {.owner = owner_of(pilot.world().player)}) &&
           collision.blocks({across.origin + across.direction, -up, 1.5f}, {.actors = true});
}

void step_aside(Pilot& pilot, TickInput& input) {
    if (has_room(pilot, 90)) {
        input.hold(Action::Left);
    } else if (has_room(pilot, -90)) {
        input.hold(Action::Right);
    }
}

const Attack* attack_under_way(const Enemy& enemy) {
    if (enemy.state != EnemyState::Attack) return nullptr;
    return find_by_name(enemy.rules.attacks, enemy.attack);
}

/// The blow that is about to land where the player stands.
struct Threat {
    int ticks = 0;
    float depth = 0;  // metres by which the player is inside its reach
};

std::optional<Threat> coming_blow(Pilot& pilot) {
    constexpr float margin = 0.35f;  // metres
    std::optional<Threat> soonest;
    for (const Entity entity : living_enemies(pilot.world())) {
        const Enemy& enemy = pilot.world().registry.get<Enemy>(entity);
        const Attack* attack = attack_under_way(enemy);
        if (attack == nullptr || attack->kind == Attack::Kind::Shoot) continue;
        const Threat threat{attack->wind_up - enemy.ticks,
                            attack->reach + attack->lunge + margin - gap_to(pilot, entity)};
        if (threat.ticks >= 0 && threat.depth > -1 && (!soonest || threat.ticks < soonest->ticks))
            soonest = threat;
    }
    return soonest;
}

/// Degrees from straight ahead to step, if a shot along that line would soon hit.
std::optional<float> way_out_of_line(Pilot& pilot, Vec3 from, Vec3 line) {
    const Vec3 offset = horizontal(pilot.feet() - from);
    const float along = glm::dot(offset, line);
    const Vec3 miss = offset - line * along;
    if (along < 0 || along > 8 || glm::length(miss) > 0.9f) return std::nullopt;
    const float nearer = pilot.bearing_to(pilot.feet() + miss) < 0 ? -90 : 90;
    for (const float turn : {nearer, -nearer}) {
        if (has_room(pilot, turn)) return turn;
    }
    return std::nullopt;
}

std::optional<float> way_out_of_shot(Pilot& pilot) {
    // From close by, there is time only between its last turn and the shot.
    constexpr int committed = 20;  // ticks
    for (const Entity entity : living_enemies(pilot.world())) {
        const EnemyRef shooter{pilot.world(), entity};
        const Attack* attack = attack_under_way(shooter.enemy);
        if (attack == nullptr || attack->kind != Attack::Kind::Shoot) continue;
        const int left = attack->wind_up - shooter.enemy.ticks;
        if (left < 0 || left > committed) continue;
        const Vec3 line = look_direction(shooter.walker.yaw);
        if (const auto turn = way_out_of_line(pilot, shooter.feet(), line)) return turn;
    }
    for (const ActiveProjectile& flight : pilot.world().combat.projectiles) {
        const Vec3 line = normalize_or(horizontal(flight.velocity), {});
        if (!flight.hits_player) continue;
        if (const auto turn = way_out_of_line(pilot, flight.position, line)) return turn;
    }
    return std::nullopt;
}

TickInput first_person_beat(Pilot& pilot, Entity enemy) {
    const World& world = pilot.world();
    const ActorShape body = body_of(world, enemy);
    const Weapon &weapon = *equipped_weapon(world), *spell = equipped_spell(world);
    const float distance = pilot.distance_to(body.feet) - body.radius;
    const float off = std::abs(pilot.bearing_to(body.feet));
    const bool in_sight = is_in_sight(world, enemy), idle = weapon_in_use(world) == nullptr;
    const bool swinging = !idle && world.weapon_state.ticks < striking_tick(*weapon_in_use(world));
    const Vec3 aim = body.feet + up * (body.height * 0.7f) - player_view(world).eye.position;
    TickInput input{.look =
                        pilot.turn_to(yaw_of(aim), std::clamp(pitch_of(aim), -25.0f, 15.0f), 5)};

    const std::optional<Threat> blow = coming_blow(pilot);
    const bool awake = world.registry.get<Enemy>(enemy).state != EnemyState::Dormant;
    const float power = pilot.character().power;
    const bool can_swing =
        idle && power >= 1 && in_sight && distance < weapon.reach - 0.15f && off < weapon.arc / 3;
    if (const std::optional<float> turn = way_out_of_shot(pilot)) {
        input.hold(*turn > 0 ? Action::Left : Action::Right);
        input.hold(Action::Run);
    } else if (blow && !((swinging || can_swing) && blow->ticks > striking_tick(weapon) + 18)) {
        if (blow->depth <= 0) return input;
        if (has_room(pilot, 180)) {
            input.hold(Action::Back);
        } else {
            step_aside(pilot, input);
        }
        if (blow->ticks < 30) input.hold(Action::Run);
    } else if (can_swing) {
        input.hold(Action::Attack);
    } else if (spell != nullptr && awake && idle && in_sight && distance > 3 && distance < 14 &&
               off < 3 && pilot.character().magic >= spell->magic_cost) {
        input.hold(Action::Magic);
    } else if (!in_sight || distance > weapon.reach + 1.5f) {
        if (idle) return stride_to(pilot, body.feet, false);
    } else if (power > 0.75f || swinging) {
        if (distance > weapon.reach - 0.4f && off < 30) input.hold(Action::Forward);
    } else if (distance < weapon.reach && has_room(pilot, 180)) {
        input.hold(Action::Back);
    }
    return input;
}

TickInput fixed_camera_beat(Pilot& pilot, Entity enemy) {
    const World& world = pilot.world();
    const ActorShape body = body_of(world, enemy);
    const Weapon& weapon = *equipped_weapon(world);
    const float distance = pilot.distance_to(body.feet) - body.radius;
    const float off = std::abs(pilot.bearing_to(body.feet));
    const bool idle = weapon_in_use(world) == nullptr;
    const float range = weapon.shoots ? 6 : weapon.reach - 0.1f;
    const std::optional<Threat> blow = coming_blow(pilot);
    // A shot staggers, so only a blade need give ground.
    const bool loaded = weapon.shoots && rounds_loaded(world, weapon.name) > 0;
    TickInput input;
    if (blow && !loaded && off < 60 && has_room(pilot, 180)) {
        if (blow->depth > 0) input.hold(Action::Back);
    } else if (!is_in_sight(world, enemy) || distance > range) {
        return stride_to(pilot, body.feet, false);
    } else {
        input.hold(Action::Aim);
        const bool bolt_on_its_way = !world.combat.projectiles.empty();
        if (idle && off < 8 && !bolt_on_its_way) input.hold(Action::Attack);
    }
    return input;
}

/// Until neither `quarry`, which may be `no_entity`, nor any attacker is left.
void fight(Pilot& pilot, Entity quarry) {
    constexpr int patience = 40 * ticks_a_second;  // with no blow landed
    World& world = pilot.world();
    int last_landed = pilot.ticks();
    TickInput last;
    while (true) {
        if (read_on(pilot)) last_landed = pilot.ticks();
        if (&pilot.world() != &world || !has_controls(pilot)) return;
        if (player_holder(world) != no_entity) {
            pilot.tap(Action::Attack, 7);
            continue;
        }
        Entity enemy = nearest_attacker(pilot);
        if (enemy == no_entity && is_alive(world, quarry)) enemy = quarry;
        if (enemy == no_entity) return;
        if (pilot.ticks() - last_landed > patience) {
            const std::string name = pilot.name_of(enemy);
            if (enemy == quarry || !pilot.given_up.insert(name).second)
                throw Lost{format_text("cannot land a blow on '{}'", name)};
            return;
        }
        if (take_remedy(pilot)) continue;
        draw_best_weapon(pilot);
        TickInput input = is_third_person(world) ? fixed_camera_beat(pilot, enemy)
                                                 : first_person_beat(pilot, enemy);
        // A key must come up before it can be pressed again.
        for (const Action key : {Action::Attack, Action::Magic}) {
            if (last.holds(key)) input.actions &= ~(1U << static_cast<int>(key));
        }
        const float health = vitals_of(world, enemy)->health;
        pilot.hold(last = input);
        if (!is_alive(world, enemy) || vitals_of(world, enemy)->health < health)
            last_landed = pilot.ticks();
    }
}

/// Reloads, and picks up what the dead have dropped.
void tidy_up(Pilot& pilot) {
    World& world = pilot.world();
    pilot.wait(50);
    if (read_on(pilot) || !has_controls(pilot)) return;
    const Weapon* weapon = equipped_weapon(world);
    if (weapon != nullptr && rounds_to_load(world, weapon->name) > 0 &&
        nearest_attacker(pilot) == no_entity)
        pilot.tap(Action::Reload, whole_ticks(weapon->reload_seconds) + beat);

    std::set<std::string> drops;
    for (const auto [entity, pickup, identity] : world.registry.view<Pickup, Identity>().each()) {
        const Vec3 place = pilot.position_of(entity);
        if (identity.placed == nullptr && pilot.distance_to(place) < 10 &&
            can_walk_to(pilot, place))
            drops.insert(identity.name);
    }
    for (const std::string& name : drops) {
        if (pilot.given_up.insert(format_text("{}/{}", world.level->name, name)).second &&
            world.find(name) != no_entity)
            use(pilot, world.find(name));
    }
}

}  // namespace

bool keep_safe(Pilot& pilot) {
    if (pilot.world().weapons.empty()) return false;
    if (nearest_attacker(pilot) == no_entity) return take_remedy(pilot);
    hunt(pilot, no_entity);
    return true;
}

void hunt(Pilot& pilot, Entity enemy) {
    if (enemy != no_entity && !pilot.world().registry.all_of<Enemy>(enemy))
        throw Lost{format_text("'{}' is not an enemy", pilot.name_of(enemy))};
    const int start = pilot.ticks();
    const World* level = &pilot.world();
    fight(pilot, enemy);
    if (pilot.ticks() > start && &pilot.world() == level && has_controls(pilot)) tidy_up(pilot);
}

}  // namespace murk::pilot
