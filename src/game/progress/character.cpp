#include "game/progress/character.hpp"

#include <algorithm>

#include "game/sheets/player_rules.hpp"

namespace murk {
namespace {

constexpr float largest_stat = 1e9f;
constexpr float lowest_percent = -90;       // of strength and defence, as in actors.toml
constexpr int longest_timer = 100'000'000;  // ticks

}  // namespace

Character new_character(const Content& content) {
    const PlayerRules rules = read_player_rules(content.info());
    Character character;
    character.health = character.max_health = rules.initial.health;
    character.magic = character.max_magic = rules.initial.magic;
    character.strength = rules.initial.strength;
    character.defence = rules.initial.defence;
    character.stagger_seconds = rules.stagger;
    return character;
}

void serialize(Archive archive, Vitals& vitals) {
    archive("health", vitals.health);
    archive("max_health", vitals.max_health, 1e-3f, largest_stat);
    archive("strength", vitals.strength, lowest_percent, largest_stat);
    archive("defence", vitals.defence, lowest_percent, largest_stat);
    archive("weight", vitals.weight, 0, largest_stat);
    archive("blood", vitals.blood);
    archive("dead", vitals.dead);
    archive("stagger", vitals.stagger, 0, longest_timer);
    archive("invulnerable", vitals.invulnerable, 0, longest_timer);
    archive("poisoned", vitals.poisoned, 0, longest_timer);
    archive("knocked", vitals.knocked, 0, longest_timer);
    if (!archive.is_reading()) return;
    vitals.health = std::clamp(vitals.health, 0.0f, vitals.max_health);
}

void serialize(Archive archive, Character& character) {
    serialize(archive, static_cast<Vitals&>(character));
    archive("magic", character.magic);
    archive("max_magic", character.max_magic, 0, largest_stat);
    archive("power", character.power, 0, 1);
    archive("level", character.level, 1, 9999);
    archive("experience", character.experience, 0, largest_stat);
    archive("magazines", character.magazines);
    archive("dying", character.dying, 0, longest_timer);
    archive("last_level", character.last_level);
    if (archive.is_reading() || character.model) {
        archive("hero", character.hero);
        archive("model", character.model);
    }
    if (!archive.is_reading()) return;

    character.magic = std::clamp(character.magic, 0.0f, character.max_magic);

    for (auto& [weapon, rounds] : character.magazines) rounds = std::max(rounds, 0);
}

}  // namespace murk
