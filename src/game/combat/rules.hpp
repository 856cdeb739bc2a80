// The [player] table of actors.toml.
#pragma once

#include "game/combat/character.hpp"

namespace murk {

struct World;

/// The statistics that the player gains at each new level.
struct Growth {
    float health = 10, magic = 0, strength = 10, defence = 5;
};

struct PlayerRules {
    explicit PlayerRules(const Content& content);

    bool fights = false;          // the game has items or actors
    float magic_recovery = 0.5f;  // a second
    float invulnerable = 0.6f;    // seconds after a blow
    float poison_damage = 1;      // a second, to anyone
    float safe_fall = 4;          // metres
    float fall_damage = 10;       // for each metre more
    float caution = 0.5f;         // `caution` and `danger` are shares of full health.
    float danger = 0.25f;
    float limp_speed = 0.55f;      // the share of their speed left to a hero in danger
    double level_experience = 50;  // from level 1 to 2; each level takes that much more
    int max_level = 99;
    Growth growth;

    /// Returns the total experience that a level needs.
    [[nodiscard]] double experience_for(int level) const {
        return level_experience * level * (level - 1) / 2;
    }
};

const PlayerRules& player_rules(const World& world);

enum class Condition : std::uint8_t { Fine, Caution, Danger };
inline constexpr std::array<std::string_view, 3> condition_names{"fine", "caution", "danger"};

Condition player_condition(const World& world);

/// These add the bonuses of equipped items to the player's own values.
float player_strength(const World& world);
float player_defence(const World& world);

}  // namespace murk
