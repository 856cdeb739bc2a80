#include "game/sheets/player_rules.hpp"

#include <algorithm>

#include "asset/schema/sheet_keys.hpp"

namespace murk {

PlayerRules read_player_rules(const GameInfo& info) {
    const KeyValues values{player_keys(), sheet_named(info.actors, player_sheet)};
    const bool has_spells = std::ranges::any_of(
        info.items, [](const auto& item) { return get_number(item.second, "magic_cost", 0) > 0; });
    const float magic = values.number("magic", has_spells, 30);
    return {.fights = !info.items.empty() || !info.actors.empty(),
            .initial = {values.number("health"), magic, values.number("strength"),
                        values.number("defence")},
            .growth = {values.number("growth.health"), values.number("growth.magic", magic <= 0, 0),
                       values.number("growth.strength"), values.number("growth.defence")},
            .stagger = values.number("stagger"),
            .magic_recovery = values.number("magic_recovery"),
            .invulnerable = values.number("invulnerable"),
            .poison_damage = values.number("poison_damage"),
            .safe_fall = values.number("safe_fall"),
            .fall_damage = values.number("fall_damage"),
            .caution = values.number("caution"),
            .danger = values.number("danger"),
            .limp_speed = values.number("limp_speed"),
            .level_experience = values.number("level_experience"),
            .max_level = values.whole("max_level")};
}

}  // namespace murk
