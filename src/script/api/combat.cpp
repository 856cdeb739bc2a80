
#include "game/combat/steps.hpp"
#include "game/combat/weapons.hpp"
#include "game/particles/own_effects.hpp"
#include "script/api/api.hpp"
#include "script/host/arguments.hpp"

namespace murk {
namespace {

std::string effect_in(const World& world, const Argument& name) {
    (void)styles_of(world, name.text());
    return name.text();
}

/// Returns the entity at index 1, which must have health.
EntityRef self_with_health(lua_State* lua) {
    const EntityRef self = Argument{lua, 1, "self"}.living_entity();
    if (vitals_of(*self.world, self.entity) == nullptr) {
        refuse("'{}' has no health; give it some with set_health",
               self.world->identity_of(self.entity).name);
    }
    return self;
}

Blow blow_from(const World& world, const Options& options) {
    return {.source = options["source"].entity_in(world, "'source'"),
            .knock_back = options["knock_back"].number_or(0, 0, 20),
            .poison = options["poison"].number_or(0, 0, longest_seconds),
            .direct = options["direct"].boolean_or(false)};
}

int entity_health(lua_State* lua) {
    const auto [world, entity] = Argument{lua, 1, "self"}.living_entity();
    const Vitals* vitals = vitals_of(*world, entity);
    if (vitals == nullptr) return give(lua, std::nullopt);
    push_value(lua, vitals->health);
    push_value(lua, vitals->max_health);
    return 2;
}

int entity_set_health(lua_State* lua) {
    const auto [world, entity] = Argument{lua, 1, "self"}.living_entity();
    const auto health = static_cast<float>(Argument{lua, 2, "health"}.number(0, most_health));
    const Options options{lua, 3, {"max_health", "defence", "blood"}};
    Vitals* own = vitals_of(*world, entity);
    Vitals vitals = own != nullptr ? *own : Vitals{.max_health = 1, .weight = 0, .blood = "dust"};
    vitals.max_health =
        options["max_health"].number_or(std::max(vitals.max_health, health), 1, most_health);
    vitals.health = std::min(health, vitals.max_health);
    vitals.defence = options["defence"].number_or(vitals.defence, -90, most_health);
    if (const Argument blood = options["blood"]; blood.given())
        vitals.blood = effect_in(*world, blood);
    (own != nullptr ? *own : world->registry.emplace<Vitals>(entity)) = std::move(vitals);
    return 0;
}

int entity_hurt(lua_State* lua) {
    const auto [world, entity] = self_with_health(lua);
    const auto damage = static_cast<float>(Argument{lua, 2, "damage"}.number(0, most_health));
    Blow blow = blow_from(*world, {lua, 3, {"source", "knock_back", "poison", "direct"}});
    blow.target = entity;
    blow.damage = damage;
    blow.kind = "script";
    strike(*world, std::move(blow));
    return 0;
}

int entity_heal(lua_State* lua) {
    const auto [world, entity] = self_with_health(lua);
    heal(*world, entity, Argument{lua, 2, "health"}.number_or(infinity, 0, most_health));
    return 0;
}

int entity_poison(lua_State* lua) {
    const auto [world, entity] = self_with_health(lua);
    const auto seconds = static_cast<float>(Argument{lua, 2, "seconds"}.number(0, longest_seconds));
    if (seconds == 0) cure_poison(*world, entity);
    poison(*world, entity, seconds);
    return 0;
}

int murk_stats(lua_State* lua) {
    const World& world = host_of(lua).world();
    const Character& character = world.progress.character;
    const auto condition = static_cast<std::size_t>(player_condition(world));
    // As a Value, a whole number reaches Lua as an integer, and so prints with no ".0".
    const auto set = [&](const char* key, const Value& value) { set_field(lua, key, value); };
    lua_newtable(lua);
    set("health", character.health);
    set("max_health", character.max_health);
    set("magic", character.magic);
    set("max_magic", character.max_magic);
    set("power", character.power);
    set("strength", character.strength);
    set("defence", character.defence);
    set("level", static_cast<double>(character.level));
    set("experience", character.experience);
    set("poisoned", static_cast<double>(character.poisoned) / ticks_a_second);
    set("condition", std::string{condition_names.at(condition)});
    return 1;
}

int murk_set_stats(lua_State* lua) {
    World& world = host_of(lua).world();
    Argument{lua, 1, "stats"}.require(LUA_TTABLE);
    const Options stats{lua,
                        1,
                        {"health", "max_health", "magic", "max_magic", "power", "strength",
                         "defence", "level", "experience"}};
    // The changes go to a copy, so that one wrong value changes nothing.
    Character changed = world.progress.character;
    const auto read = [&](const char* key, float& value, double least, double most) {
        value = stats[key].number_or(value, least, most);
    };
    read("max_health", changed.max_health, 1, most_health);
    read("max_magic", changed.max_magic, 0, most_health);
    read("health", changed.health, -most_health, most_health);
    read("magic", changed.magic, -most_health, most_health);
    read("power", changed.power, 0, 1);
    read("strength", changed.strength, -90, most_health);
    read("defence", changed.defence, -90, most_health);
    changed.health = std::clamp(changed.health, 0.0f, changed.max_health);
    changed.magic = std::clamp(changed.magic, 0.0f, changed.max_magic);
    changed.level = stats["level"].whole_or(changed.level, 1, 999);
    const Argument experience = stats["experience"];
    const double gained = experience.given() ? experience.number(0, 1e9) - changed.experience : 0;
    changed.experience += std::min(gained, 0.0);
    world.progress.character = std::move(changed);
    gain_experience(world, gained);
    return 0;
}

int murk_rounds(lua_State* lua) {
    World& world = host_of(lua).world();
    const std::string item = Argument{lua, 1, "weapon"}.text();
    require_one_of("item", item, names_of(world.content.info().items));
    const Weapon* weapon = find_weapon(world, item);
    if (weapon == nullptr || weapon->magazine == 0) refuse("'{}' has no magazine", item);
    if (const Argument rounds{lua, 2, "rounds"}; rounds.given())
        world.progress.character.magazines[item] = rounds.whole(0, weapon->magazine);
    return give(lua, rounds_loaded(world, item));
}

int murk_shoot(lua_State* lua) {
    World& world = host_of(lua).hook_world();
    const Vec3 from = Argument{lua, 1, "from"}.position(), to = Argument{lua, 2, "to"}.position();
    const Options options{lua,
                          3,
                          {"damage", "speed", "gravity", "model", "effect", "source", "knock_back",
                           "poison", "direct"}};
    if (length_squared(to - from) < 1e-12f) refuse("'from' and 'to' are the same place");
    Projectile projectile{
        .position = from,
        .velocity = glm::normalize(to - from) * options["speed"].number_or(12, 0.1, 1000),
        .gravity = options["gravity"].number_or(0, -100, 100),
        .model = options["model"].text_or(""),
        .blow = blow_from(world, options)};
    if (!projectile.model.empty()) (void)world.content.get<Model>(projectile.model);
    if (const Argument effect = options["effect"]; effect.given())
        projectile.effect = effect_in(world, effect);
    projectile.blow.damage = options["damage"].number_or(10, 0, most_health);
    projectile.blow.kind = "shot";
    Sandbox::of(lua).charge(lua, 500);
    launch(world, std::move(projectile));
    return 0;
}

int murk_noise(lua_State* lua) {
    make_noise(host_of(lua).hook_world(), Argument{lua, 1, "position"}.position(),
               Argument{lua, 2, "radius"}.number_or(10, 0, 1000));
    return 0;
}

}  // namespace

const ApiPart combat_api{.functions = {{"stats", murk_stats},
                                       {"set_stats", murk_set_stats},
                                       {"rounds", murk_rounds},
                                       {"shoot", murk_shoot},
                                       {"noise", murk_noise}},
                         .methods = {{"health", entity_health},
                                     {"set_health", entity_set_health},
                                     {"hurt", entity_hurt},
                                     {"heal", entity_heal},
                                     {"poison", entity_poison}}};

}  // namespace murk
