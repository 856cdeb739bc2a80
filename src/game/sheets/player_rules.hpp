// The [player] table of actors.toml. `player_keys` describes each field.
#pragma once

#include "asset/content.hpp"

namespace murk {

struct PlayerRules {
    struct Stats {
        float health, magic, strength, defence;
    };

    bool fights;  // The game has items or actors.
    Stats initial, growth;
    float stagger, magic_recovery, invulnerable, poison_damage;
    float safe_fall, fall_damage;
    float caution, danger, limp_speed;
    double level_experience;
    int max_level;

    /// Returns the total experience that a level needs.
    [[nodiscard]] double experience_for(int level) const {
        return level_experience * level * (level - 1) / 2;
    }
};

PlayerRules read_player_rules(const GameInfo& info);

}  // namespace murk
