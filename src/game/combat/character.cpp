#include "game/combat/character.hpp"

#include <algorithm>

#include "asset/effect_names.hpp"

namespace murk {
namespace {

constexpr float largest_stat = 1e9f;
constexpr float lowest_percent = -90;       // of strength and defence, as in actors.toml
constexpr int longest_timer = 100'000'000;  // ticks

}  // namespace

Character new_character(const Content& content) {
    const GameInfo& info = content.info();
    const Properties& sheet = sheet_named(info.actors, player_sheet);
    const bool has_spells = std::ranges::any_of(
        info.items, [](const auto& item) { return get_number(item.second, "magic_cost", 0) > 0; });
    Character character;
    character.health = character.max_health = get_number(sheet, "health", 100);
    character.magic = character.max_magic = get_number(sheet, "magic", has_spells ? 30 : 0);
    character.strength = get_number(sheet, "strength", 0);
    character.defence = get_number(sheet, "defence", 0);
    character.stagger_seconds = get_number(sheet, "stagger", character.stagger_seconds);
    return character;
}

void keep(Ledger ledger, Vitals& vitals) {
    ledger("health", vitals.health);
    ledger("max_health", vitals.max_health);
    ledger("strength", vitals.strength);
    ledger("defence", vitals.defence);
    ledger("weight", vitals.weight);
    ledger("blood", vitals.blood);
    ledger("dead", vitals.dead);
    ledger("stagger", vitals.stagger);
    ledger("invulnerable", vitals.invulnerable);
    ledger("poisoned", vitals.poisoned);
    ledger("knocked", vitals.knocked);
    if (!ledger.is_reading()) return;
    if (std::ranges::count(hit_effects, vitals.blood) == 0) vitals.blood = hit_effects.front();
    vitals.max_health = std::clamp(vitals.max_health, 1e-3f, largest_stat);
    vitals.health = std::clamp(vitals.health, 0.0f, vitals.max_health);
    for (float* stat : {&vitals.strength, &vitals.defence})
        *stat = std::clamp(*stat, lowest_percent, largest_stat);
    vitals.weight = std::clamp(vitals.weight, 0.0f, largest_stat);
    for (int* ticks : {&vitals.stagger, &vitals.invulnerable, &vitals.poisoned, &vitals.knocked})
        *ticks = std::clamp(*ticks, 0, longest_timer);
}

void keep(Ledger ledger, Character& character) {
    keep(ledger, static_cast<Vitals&>(character));
    ledger("magic", character.magic);
    ledger("max_magic", character.max_magic);
    ledger("power", character.power);
    ledger("level", character.level);
    ledger("experience", character.experience);
    ledger("magazines", character.magazines);
    ledger("dying", character.dying);
    ledger("last_level", character.last_level);
    if (!ledger.is_reading()) return;
    character.max_magic = std::clamp(character.max_magic, 0.0f, largest_stat);
    character.magic = std::clamp(character.magic, 0.0f, character.max_magic);
    character.power = std::clamp(character.power, 0.0f, 1.0f);
    character.level = std::clamp(character.level, 1, 9999);
    character.experience = std::clamp<double>(character.experience, 0, largest_stat);
    character.dying = std::clamp(character.dying, 0, longest_timer);
    for (auto& [weapon, rounds] : character.magazines) rounds = std::max(rounds, 0);
}

}  // namespace murk
