// An enemy's rules, from actors.toml and its own properties, with every default filled in.
#pragma once

#include "asset/model.hpp"
#include "asset/navigation/nav_mesh.hpp"
#include "game/combat/vitals.hpp"

namespace murk {

using ClipChoice = std::optional<std::uint32_t>;

/// Distances are measured between the surfaces of the two bodies, not their middles.
struct Attack {
    enum class Kind : std::uint8_t { Strike, Grab, Shoot };

    std::string name;
    Kind kind = Kind::Strike;
    ClipChoice clip, hold_clip;
    float clip_strike = 0;  // seconds into the clip at which it lands
    std::string sound;
    int wind_up = 0, recovery = 0, cool_down = 0;  // ticks
    float range = 0, min_range = 0;
    float odds = 0;
    float below_health = 0;  // a fraction
    float damage = 0, poison = 0, knock_back = 0;
    float reach = 0, arc = 0, lunge = 0;
    Grip grip;
    float hold_gap = 0;
    std::string projectile, effect;
    float projectile_speed = 0, muzzle_height = 0, muzzle_ahead = 0;
};

struct EnemyRules {
    struct Pace {
        ClipChoice clip;
        float clip_speed = 1;  // m/s at which its feet do not slip
        float speed = 0;
    };
    struct Drop {
        std::string item;
        int count = 1;
        float chance = 1;
    };

    Properties values;  // every rule's final value, for scripts to read

    Ref<Model> model;
    float scale = 1;
    BodySize size;
    Vitals vitals;  // the initial values
    bool boss = false, dormant = false;
    Pace walk, run;
    float turn = 0;  // degrees a tick
    float sight = 0, cone = 0, hearing = 0, wake_within = 0, leash = 0, keep_away = 0;
    float dark_sight = 0;  // a share of `sight`
    int reaction = 0, memory = 0, search = 0, rest = 0, steady = 0, patrol_wait = 0;  // ticks
    std::vector<std::string> patrol;
    std::vector<Attack> attacks;  // at least one
    std::vector<Drop> drops;
    struct {
        ClipChoice idle, alert, hurt, die, dormant, wake;
    } clips;
    struct {
        std::string idle, alert, hurt, die;
    } sounds;
};

/// Reads the table of the enemy's `actor`, overridden by `own`. Bad values are ignored.
EnemyRules read_enemy_rules(World& world, const Properties& own);

/// Throws a ContentError for what the baker would have refused. Clips are those of `model`, if any.
void check_enemy_rule(const World& world, const std::string& key, const Value& value,
                      const Model* model);

}  // namespace murk
