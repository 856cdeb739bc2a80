#include "game/combat/vitals.hpp"

#include "game/combat/steps.hpp"
#include "game/movement/walker.hpp"

namespace murk {
namespace {

void count_down(World& world, Entity entity, Vitals& vitals) {
    vitals.just_hurt = vitals.just_died = false;
    for (int* ticks : {&vitals.stagger, &vitals.invulnerable, &vitals.flash, &vitals.knocked})
        *ticks = std::max(*ticks - 1, 0);
    if (vitals.poisoned == 0) return;
    --vitals.poisoned;
    // Poison follows the level's clock, so that a second dose does not delay the next damage.
    if (world.ticks % ticks_a_second == 0) {
        strike(world, {.target = entity,
                       .damage = world.player_rules.poison_damage,
                       .kind = "poison",
                       .direct = true});
    }
}

/// Lists matching entities other than the player, by name. The next call overwrites the list.
std::span<const Entity> others_by_name(World& world, bool (*wanted)(const Vitals&)) {
    std::vector<Entity>& others = world.combat.others;
    others.clear();
    for (const auto [entity, vitals] : world.registry.view<Awake, Vitals>().each()) {
        if (wanted(vitals)) others.push_back(entity);
    }
    std::ranges::sort(others, {}, [&](Entity entity) -> const std::string& {
        return world.identity_of(entity).name;
    });
    return others;
}

/// Is true if the entity has died or been revived since the last announcement.
bool awaits_announcement(const Vitals& vitals) {
    return vitals.dead == vitals.alive();
}

void announce_death(World& world, Entity entity, Vitals& vitals) {
    vitals.dead = !vitals.alive();
    if (world.registry.all_of<Walker>(entity)) sync_walker(world, entity);
    if (!vitals.dead) return;
    vitals.just_died = true;
    vitals.poisoned = 0;
    world.events.push_back({Event::Kind::Hooked, entity, "die"});
    gain_experience(world, vitals.worth);
}

float equipment_bonus(const World& world, std::string_view key) {
    float sum = 0;
    for (const auto& [slot, item] : world.progress.inventory.equipped)
        sum += KeyValues{bonus_keys(), sheet_named(world.content.info().items, item)}.number(key);
    return sum;
}

}  // namespace

std::span<const Entity> living_others(World& world) {
    return others_by_name(world, [](const Vitals& vitals) { return vitals.alive(); });
}

ActorShape body_of(const World& world, Entity entity) {
    if (const auto* walker = world.registry.try_get<Walker>(entity))
        return shape_of(walker->mover, walker->settings);
    // A cylinder round a window would fill the room. This one fits inside the box, at the part
    // that the player is facing.
    const OrientedBox thing = box_of(world, entity);
    const Aabb bounds = thing.bounds();
    const Walker& player = world.player_walker();
    const Vec3 feet = player.mover.position, size = thing.box.size();
    const Vec3 faced =
        feet + look_direction(player.yaw) * glm::length(horizontal(bounds.centre() - feet));
    const Vec3 upright = glm::abs(glm::conjugate(thing.place.rotation) * up);
    const Vec3 widths = size + upright * glm::length(size);
    const float radius = std::min({widths.x, widths.y, widths.z}) / 2;
    const Vec3 play = glm::max(size / 2.0f - radius, 0.0f), middle = thing.box.centre();
    const Vec3 at = thing.place.to_world(
        middle + glm::clamp(thing.place.to_local(faced) - middle, -play, play));
    return {{at.x, bounds.min.y, at.z}, radius, bounds.size().y};
}

OrientedBox box_of(const World& world, Entity entity) {
    const auto* volume = world.registry.try_get<Volume>(entity);
    return {world.placement_of(entity),
            volume != nullptr && !volume->box.empty() ? volume->box : marker_box};
}

void heal(World& world, Entity entity, float health) {
    Vitals* vitals = vitals_of(world, entity);
    if (vitals == nullptr || !(health > 0)) return;
    vitals->health = std::min(vitals->health + health, vitals->max_health);
    if (entity == world.player) world.progress.character.since_change = 0;
}

void poison(World& world, Entity entity, float seconds) {
    if (!is_alive(world, entity) || !(seconds > 0)) return;
    if (entity == world.player && world.progress.behind_title) return;
    Vitals& vitals = *vitals_of(world, entity);
    if (entity == world.player && vitals.poisoned == 0) {
        world.play_sound("poison");
        world.progress.character.since_change = 0;
    }
    vitals.poisoned = std::max(vitals.poisoned, whole_ticks(seconds));
}

void cure_poison(World& world, Entity entity) {
    if (Vitals* vitals = vitals_of(world, entity)) vitals->poisoned = 0;
    if (entity == world.player) world.progress.character.since_change = 0;
}

void restore_magic(World& world, float magic) {
    Character& character = world.progress.character;
    character.magic = std::clamp(character.magic + magic, 0.0f, character.max_magic);
}

void gain_experience(World& world, double experience) {
    if (!(experience > 0)) return;
    Character& character = world.progress.character;
    const PlayerRules& rules = world.player_rules;
    const int before = character.level;
    character.experience += experience;
    while (character.level < rules.max_level &&
           character.experience >= rules.experience_for(character.level + 1)) {
        ++character.level;
        character.max_health += rules.growth.health;
        character.max_magic += rules.growth.magic;
        character.strength += rules.growth.strength;
        character.defence += rules.growth.defence;
        if (character.alive()) heal(world, world.player, rules.growth.health);
        restore_magic(world, rules.growth.magic);
        world.events.push_back(
            {Event::Kind::Hooked, no_entity, "level_up", static_cast<double>(character.level)});
    }
    if (character.level == before) return;
    world.play_sound("level_up");
    world.caption(no_entity, world.words("You have reached level {1}."_words,
                                         {std::to_string(character.level)}));
}

void tick_vitals(World& world) {
    Character& character = world.progress.character;
    count_down(world, world.player, character);
    character.since_change = std::min(character.since_change + 1, Character{}.since_change);
    for (auto [entity, vitals] : world.registry.view<Awake, Vitals>().each()) {
        if (vitals.poisoned == 0) count_down(world, entity, vitals);
    }
    // Poisoned entities may queue blows, so they go in order of name.
    const auto is_poisoned = [](const Vitals& vitals) { return vitals.poisoned > 0; };
    for (const Entity entity : others_by_name(world, is_poisoned))
        count_down(world, entity, *vitals_of(world, entity));
}

void announce_deaths(World& world) {
    for (const Entity entity : others_by_name(world, awaits_announcement))
        announce_death(world, entity, *vitals_of(world, entity));
    Character& character = world.progress.character;
    if (awaits_announcement(character)) announce_death(world, world.player, character);
}

void make_noise(World& world, Vec3 position, float radius) {
    constexpr std::size_t most_noises = 64;  // in a tick
    std::vector<Noise>& made = world.combat.noises_made;
    if (radius > 0 && made.size() < most_noises) made.push_back({position, radius});
}

HealthState player_condition(const World& world) {
    const Character& character = world.progress.character;
    const PlayerRules& rules = world.player_rules;
    if (character.health <= rules.danger * character.max_health) return HealthState::Danger;
    return character.health <= rules.caution * character.max_health ? HealthState::Caution
                                                                    : HealthState::Fine;
}

float player_strength(const World& world) {
    return world.progress.character.strength + equipment_bonus(world, "strength");
}

float player_defence(const World& world) {
    return world.progress.character.defence + equipment_bonus(world, "defence");
}

}  // namespace murk
