// Health and the player's other statistics.
#pragma once

#include "asset/content.hpp"
#include "core/archive.hpp"

namespace murk {

/// An entity with Vitals can be hurt.
struct Vitals {
    float health = 100;
    float max_health = 100;
    float strength = 0;  // see `damage_dealt`
    float defence = 0;
    float poise = 0;               // a blow of less damage than this does not stagger it
    float stagger_seconds = 0.4f;  // how long a stagger lasts
    float weight = 1;              // divides knock-back; at 0 nothing moves it
    float worth = 0;               // the experience that its death gives the player
    std::string blood = "blood";   // an effect
    std::string title;             // shown above its gauge
    bool shows_gauge = false;      // true for a boss that is fighting

    bool dead = false;       // its death has been announced
    bool just_hurt = false;  // a blow that is not direct landed at the start of this tick
    bool just_died = false;  // its death was announced at the start of this tick
    // These timers count ticks down to 0.
    int stagger = 0;
    int invulnerable = 0;
    int poisoned = 0;
    int flash = 0;
    int knocked = 0;  // until the speed of a knock-back is lost, on the ground or in the air

    [[nodiscard]] bool alive() const { return health > 0; }
};

struct Character : Vitals {
    float magic = 0;
    float max_magic = 0;
    float power = 1;  // 0..1: the power gauge, which a swing empties
    int level = 1;
    double experience = 0;                              // the total gained
    std::map<std::string, int, std::less<>> magazines;  // rounds loaded, by weapon
    int dying = 0;                                      // ticks since health ran out
    int since_change = 1'000'000;                       // ticks since hurt, healed or poisoned
    std::string last_level;                             // where the last tick was played
    std::string hero;                  // empty for the one that the game begins with
    std::optional<std::string> model;  // once a script has chosen one; "" is `player.model`
};

Character new_character(const Content& content);
void serialize(Archive archive, Vitals& vitals);
void serialize(Archive archive, Character& character);

}  // namespace murk
