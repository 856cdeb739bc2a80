#include "game/enemy/enemy.hpp"

#include "game/enemy/creature.hpp"
#include "game/figure/lit.hpp"
#include "game/inventory/dropping.hpp"
#include "game/progress.hpp"
#include "game/world/slots.hpp"

namespace murk {
namespace {

void fit_figure(World& world, Entity entity, const EnemyRules& rules) {
    Figure* figure = world.registry.try_get<Figure>(entity);
    if (figure == nullptr || figure->model != rules.model)
        figure = &add_figure(world, entity, rules.model);
    figure->scale = Vec3{rules.scale};
    figure->lift = lift_for(*rules.model) * rules.scale;
    world.registry.get<Lit>(entity).centre = up * (rules.size.height / 2);
}

/// Reads the enemy's rules again, and leaves alone the vitals that play changes.
void apply_rules(World& world, Entity entity) {
    entt::registry& registry = world.registry;
    Enemy& enemy = registry.get<Enemy>(entity);
    Properties own = registry.get<Identity>(entity).parameters;
    for (const auto& [key, value] : enemy.changed) own[key] = value;
    const EnemyRules& rules = enemy.rules = read_enemy_rules(world, own);

    const auto [radius, height] = rules.size;
    registry.get<Walker>(entity).settings.radii = {radius, height / 2, radius};
    registry.get_or_emplace<Volume>(entity).box = {{-radius, 0, -radius}, {radius, height, radius}};
    fit_figure(world, entity, rules);
    Vitals& vitals = registry.get_or_emplace<Vitals>(entity, rules.vitals);
    vitals.poise = rules.vitals.poise;
    vitals.stagger_seconds = rules.vitals.stagger_seconds;
    vitals.weight = rules.vitals.weight;
    vitals.worth = rules.vitals.worth;
    vitals.blood = rules.vitals.blood;
    vitals.title = rules.vitals.title;
    publish_walker(world, entity);
}

void drop_belongings(World& world, Entity entity) {
    Enemy& enemy = world.registry.get<Enemy>(entity);
    const EnemyRules& rules = enemy.rules;
    // A drop may be a key, so in a full level the drops wait until there is room.
    if (rules.drops.size() > room_for_entities(world)) return;
    enemy.dropped = true;
    if (rules.drops.empty()) return;
    const std::vector<EnemyRules::Drop> drops = rules.drops;
    const float spread = 0.8f * rules.size.radius;
    const Walker walker = world.registry.get<Walker>(entity);
    const Vec3 ground = reachable_ground(world, walker.mover.position);
    float yaw = walker.yaw;
    for (const auto& [item, count, chance] : drops) {
        if (world.random.unit() >= chance || count == 0 ||
            !world.content.info().items.contains(item))
            continue;
        drop_pickup(world, item, count, ground, look_direction(yaw) * spread);
        yaw += 137.5f;  // the golden angle, which never repeats a direction
    }
}

void keep_journey(Ledger ledger, Journey& journey) {
    ledger("corners", journey.corners);
    ledger("planned", journey.planned);
    ledger("arrives", journey.arrives);
    ledger("held_up", journey.held_up);
    ledger("side_step", journey.side_step);
    ledger("tries", journey.tries);
}

void keep_mind(Ledger ledger, Enemy& enemy, const PlacedEntity* placed) {
    keep_named(ledger, "state", enemy.state, enemy_state_names);
    ledger("rules", enemy.changed);
    ledger("thinks", enemy.thinks);
    ledger("ticks", enemy.ticks);
    ledger("wait", enemy.wait);
    // The home is saved only if play has moved it, so that it follows the maker's edits.
    std::optional<Vec3> home;
    if (placed == nullptr || enemy.home != placed->placement.position) home = enemy.home;
    ledger("home", home);
    enemy.home = home.value_or(enemy.home);
    ledger("home_yaw", enemy.home_yaw);
    ledger("target", enemy.target);
    ledger("unseen", enemy.unseen);
    ledger("sees", enemy.sees);
    ledger("stop", enemy.stop);
    ledger("attack", enemy.attack);
    ledger("ordered", enemy.ordered);
    ledger("cool_downs", enemy.cool_downs);
    ledger("rest", enemy.rest);
    ledger("steady", enemy.steady);
    ledger("dropped", enemy.dropped);
    ledger("pace", enemy.pace);
    if (const std::optional<Ledger> entry = ledger.entry("journey"))
        keep_journey(*entry, enemy.journey);
}

void bring_into_range(Enemy& enemy) {
    constexpr int most = 1'000'000'000;
    Journey& journey = enemy.journey;
    for (int* count : {&enemy.ticks, &enemy.wait, &enemy.unseen, &enemy.stop, &enemy.rest,
                       &enemy.steady, &journey.side_step, &journey.tries})
        *count = std::clamp(*count, 0, most);
    for (auto& [attack, ticks] : enemy.cool_downs) ticks = std::clamp(ticks, 0, most);
    journey.held_up = std::clamp(journey.held_up, -most, most);
    constexpr float furthest = 1e7f;
    for (Vec3* point : {&enemy.home, &enemy.target})
        *point = glm::clamp(*point, -furthest, furthest);
    for (Vec3& corner : journey.corners) corner = glm::clamp(corner, -furthest, furthest);
}

void show_gauge(Creature& self) {
    self.vitals.shows_gauge = self.rules.boss && is_fighting(self.enemy.state);
}

}  // namespace

Creature::Creature(World& its_world, Entity its_entity)
    : world(its_world),
      entity(its_entity),
      enemy(world.registry.get<Enemy>(entity)),
      rules(enemy.rules),
      walker(world.registry.get<Walker>(entity)),
      vitals(world.registry.get<Vitals>(entity)),
      figure(world.registry.get<Figure>(entity)),
      player(world.registry.get<Walker>(world.player)) {}

void add_enemy(World& world, Entity entity) {
    const Placement place = world.registry.get<Transform>(entity).now;
    const PlayerSettings& player = world.settings.player;
    add_walker(
        world, entity,
        {.step_height = player.step, .slope_limit = player.slope_limit, .gravity = player.gravity},
        yaw_of(place.rotation * Vec3{0, 0, 1}));
    world.registry.emplace<Enemy>(entity).home = place.position;
    apply_rules(world, entity);

    Creature self{world, entity};
    enter_state(self, self.rules.dormant ? EnemyState::Dormant : EnemyState::Idle);
}

void change_enemy_rule(World& world, Entity entity, const std::string& key, const Value& value) {
    Enemy& enemy = world.registry.get<Enemy>(entity);
    const Ref<Model> model = enemy.rules.model;
    check_enemy_rule(world, key, value, model.get());
    enemy.changed[key] = as_text(value);
    apply_rules(world, entity);

    Creature self{world, entity};
    Vitals& vitals = self.vitals;
    if (key == "strength") vitals.strength = self.rules.vitals.strength;
    if (key == "defence") vitals.defence = self.rules.vitals.defence;
    if (key == "health") {
        vitals.health = self.rules.vitals.max_health * (vitals.health / vitals.max_health);
        vitals.max_health = self.rules.vitals.max_health;
    }
    if (key == "patrol") {
        enemy.stop = 0;
        enemy.journey.forget();
    }
    if (self.rules.model != model) show_state(self);
}

void tick_enemies(World& world) {
    const Vec3 player = world.registry.get<Walker>(world.player).mover.position;
    const bool held_still = world.progress.story.holds_player;
    std::vector<Entity> fallen;
    for (auto [entity, enemy] : world.registry.view<Awake, Enemy>().each()) {
        Creature self{world, entity};
        const bool near = glm::distance(self.feet(), player) <= walking_radius;
        if (!near && self.vitals.alive() && is_fighting(enemy.state))
            enter_state(self, EnemyState::Return);
        if (near || !self.vitals.alive()) think(self, held_still);
        show_gauge(self);
        if (enemy.state != EnemyState::Dead || enemy.dropped) continue;
        // An enemy that fell down a deep shaft stops there, out of range, and will never be near.
        const bool fell = !self.walker.mover.grounded && self.feet().y < player.y &&
                          glm::length(horizontal(self.feet() - player)) <= walking_radius;
        if (near || fell) fallen.push_back(entity);
    }
    for (const Entity entity : fallen) drop_belongings(world, entity);
}

void keep_enemy(Ledger ledger, World& world, Entity entity) {
    Enemy* enemy = world.registry.try_get<Enemy>(entity);
    if (enemy == nullptr) return;
    if (const std::optional<Ledger> entry = ledger.entry("enemy"))
        keep_mind(*entry, *enemy, world.registry.get<Identity>(entity).placed);
    if (!ledger.is_reading()) return;
    bring_into_range(*enemy);
    if (!enemy->changed.empty()) apply_rules(world, entity);
    Creature self{world, entity};
    show_collapse(self);
    show_gauge(self);
}

}  // namespace murk
