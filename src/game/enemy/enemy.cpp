#include "game/enemy/enemy.hpp"

#include "game/base/values.hpp"
#include "game/enemy/enemy_ref.hpp"
#include "game/figure/light_probe.hpp"
#include "game/items/dropping.hpp"
#include "game/world/entities.hpp"

namespace murk {
namespace {

void fit_figure(World& world, Entity entity, const EnemyRules& rules) {
    Figure* figure = world.registry.try_get<Figure>(entity);
    if (figure == nullptr || figure->model != rules.model)
        figure = &add_figure(world, entity, rules.model);
    figure->scale = Vec3{rules.scale};
    figure->lift = lift_for(*rules.model) * rules.scale;
    world.registry.get<LightProbe>(entity).centre = up * (rules.size.height / 2);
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
    sync_walker(world, entity);
}

void drop_loot(World& world, Entity entity) {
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

constexpr int longest_count = 1'000'000'000;

void serialize_path(Archive archive, PathFollower& path) {
    archive("corners", path.corners);
    archive("planned", path.planned);
    archive("arrives", path.arrives);
    archive("held_up", path.held_up, -longest_count, longest_count);
    archive("side_step", path.side_step, 0, longest_count);
    archive("tries", path.tries, 0, longest_count);
}

void serialize_enemy_state(Archive archive, Enemy& enemy, const PlacedEntity* placed) {
    serialize_enum(archive, "state", enemy.state, enemy_state_names);
    archive("rules", enemy.changed);
    archive("thinks", enemy.thinks);
    archive("ticks", enemy.ticks, 0, longest_count);
    archive("wait", enemy.wait, 0, longest_count);
    // The home is saved only if play has moved it, so that it follows the maker's edits.
    std::optional<Vec3> home;
    if (placed == nullptr || enemy.home != placed->placement.position) home = enemy.home;
    archive("home", home);
    enemy.home = home.value_or(enemy.home);
    archive("home_yaw", enemy.home_yaw);
    archive("target", enemy.target);
    archive("unseen", enemy.unseen, 0, longest_count);
    archive("sees", enemy.sees);
    archive("stop", enemy.stop, 0, longest_count);
    archive("attack", enemy.attack);
    archive("ordered", enemy.ordered);
    archive("cool_downs", enemy.cool_downs);
    archive("rest", enemy.rest, 0, longest_count);
    archive("steady", enemy.steady, 0, longest_count);
    archive("dropped", enemy.dropped);
    archive("pace", enemy.pace);
    if (const std::optional<Archive> entry = archive.entry("journey"))
        serialize_path(*entry, enemy.path);
}

void clamp_loaded_state(Enemy& enemy) {
    for (auto& [attack, ticks] : enemy.cool_downs) ticks = std::clamp(ticks, 0, longest_count);
    for (Vec3* point : {&enemy.home, &enemy.target}) *point = sanitized(*point);
    for (Vec3& corner : enemy.path.corners) corner = sanitized(corner);
}

void show_gauge(EnemyRef& self) {
    self.vitals.shows_gauge = self.rules.boss && is_fighting(self.enemy.state);
}

}  // namespace

EnemyRef::EnemyRef(World& its_world, Entity its_entity)
    : world(its_world),
      entity(its_entity),
      enemy(world.registry.get<Enemy>(entity)),
      rules(enemy.rules),
      walker(world.registry.get<Walker>(entity)),
      vitals(world.registry.get<Vitals>(entity)),
      figure(world.registry.get<Figure>(entity)),
      player(world.player_walker()) {}

void check_enemy(const World& world, const Properties& parameters) {
    const Properties& actor =
        sheet_named(world.content.info().actors, get_text(parameters, "actor"));
    const Ref<Model> model =
        world.content.find<Model>(get_text(parameters, "model", get_text(actor, "model")));
    for (const auto& [key, value] : parameters) {
        if (find_exact_key(enemy_keys(), key) || key.starts_with("attacks.") ||
            key.starts_with("drops."))
            check_enemy_rule(world, key, value, model.get());
    }
}

bool is_enemy_busy(const World& world, Entity entity) {
    return is_fighting(world.registry.get<Enemy>(entity).state);
}

void add_enemy(World& world, Entity entity) {
    const Placement place = world.placement_of(entity);
    const PlayerSettings& player = world.settings.player;
    add_walker(
        world, entity,
        {.step_height = player.step, .slope_limit = player.slope_limit, .gravity = player.gravity},
        yaw_of(place.rotation * Vec3{0, 0, 1}));
    world.registry.emplace<Hostile>(entity);
    world.registry.emplace<Enemy>(entity).home = place.position;
    apply_rules(world, entity);

    EnemyRef self{world, entity};
    enter_state(self, self.rules.dormant ? EnemyState::Dormant : EnemyState::Idle);
}

void change_enemy_rule(World& world, Entity entity, const std::string& key, const Value& value) {
    Enemy& enemy = world.registry.get<Enemy>(entity);
    const Ref<Model> model = enemy.rules.model;
    check_enemy_rule(world, key, value, model.get());
    enemy.changed[key] = as_text(value);
    apply_rules(world, entity);

    EnemyRef self{world, entity};
    Vitals& vitals = self.vitals;
    if (key == "strength") vitals.strength = self.rules.vitals.strength;
    if (key == "defence") vitals.defence = self.rules.vitals.defence;
    if (key == "health") {
        vitals.health = self.rules.vitals.max_health * (vitals.health / vitals.max_health);
        vitals.max_health = self.rules.vitals.max_health;
    }
    if (key == "patrol") {
        enemy.stop = 0;
        enemy.path.forget();
    }
    if (self.rules.model != model) show_state(self);
}

void tick_enemies(World& world) {
    const Vec3 player = world.player_walker().mover.position;
    const bool held_still = world.progress.story.holds_player;
    std::vector<Entity> fallen;
    for (auto [entity, enemy] : world.registry.view<Awake, Enemy>().each()) {
        EnemyRef self{world, entity};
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
    for (const Entity entity : fallen) drop_loot(world, entity);
}

void serialize_enemy(Archive archive, World& world, Entity entity) {
    Enemy& enemy = world.registry.get<Enemy>(entity);
    if (const std::optional<Archive> entry = archive.entry("enemy"))
        serialize_enemy_state(*entry, enemy, world.identity_of(entity).placed);
    if (!archive.is_reading()) return;
    clamp_loaded_state(enemy);
    if (!enemy.changed.empty()) apply_rules(world, entity);
    EnemyRef self{world, entity};
    show_collapse(self);
    show_gauge(self);
}

}  // namespace murk
