#include "game/combat/rules.hpp"

#include "game/progress.hpp"
#include "game/world/world.hpp"

namespace murk {
namespace {

float equipment_bonus(const World& world, std::string_view key) {
    float sum = 0;
    for (const auto& [slot, item] : world.progress.inventory.equipped)
        sum += get_number(sheet_named(world.content.info().items, item), key, 0);
    return sum;
}

}  // namespace

PlayerRules::PlayerRules(const Content& content)
    : fights(!content.info().items.empty() || !content.info().actors.empty()) {
    const Properties& sheet = sheet_named(content.info().actors, player_sheet);
    const auto read = [&](std::string_view key, auto& value) {
        value = get_number(sheet, key, static_cast<float>(value));
    };
    if (new_character(content).max_magic > 0) growth.magic = 4;
    read("magic_recovery", magic_recovery);
    read("invulnerable", invulnerable);
    read("poison_damage", poison_damage);
    read("safe_fall", safe_fall);
    read("fall_damage", fall_damage);
    read("caution", caution);
    read("danger", danger);
    read("limp_speed", limp_speed);
    read("level_experience", level_experience);
    read("max_level", max_level);
    read("growth.health", growth.health);
    read("growth.magic", growth.magic);
    read("growth.strength", growth.strength);
    read("growth.defence", growth.defence);
}

const PlayerRules& player_rules(const World& world) {
    return world.registry.ctx().get<PlayerRules>();
}

Condition player_condition(const World& world) {
    const Character& character = world.progress.character;
    const PlayerRules& rules = player_rules(world);
    if (character.health <= rules.danger * character.max_health) return Condition::Danger;
    return character.health <= rules.caution * character.max_health ? Condition::Caution
                                                                    : Condition::Fine;
}

float player_strength(const World& world) {
    return world.progress.character.strength + equipment_bonus(world, "strength");
}

float player_defence(const World& world) {
    return world.progress.character.defence + equipment_bonus(world, "defence");
}

}  // namespace murk
