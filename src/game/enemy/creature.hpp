// An enemy's state, and the parts of its behaviour: a file for each.
#pragma once

#include "game/enemy/rules.hpp"
#include "game/figure/figure.hpp"
#include "game/walk/walker.hpp"

namespace murk {

enum class EnemyState : std::uint8_t {
    Dormant,
    Wake,
    Idle,
    Patrol,
    Alert,
    Chase,
    Search,
    Return,
    Attack,
    Hold,
    Stagger,
    Dead,
};

/// As scripts and saves spell them, in the order of EnemyState.
inline constexpr std::array<std::string_view, 12> enemy_state_names{
    "dormant", "wake",   "idle",   "patrol", "alert",   "chase",
    "search",  "return", "attack", "hold",   "stagger", "dead"};

/// A walk along a route.
struct Journey {
    std::vector<Vec3> corners;  // the next is the last
    bool planned = false;
    bool arrives = false;
    int held_up = 0;    // rises while it gains no ground, and falls while it does
    int side_step = 0;  // ticks left of going round whatever held it up
    int tries = 0;      // side-steps so far

    /// Keeps the memory of its corners for the next.
    void forget() {
        corners.clear();
        *this = {std::move(corners)};
    }
};

struct Enemy {
    EnemyRules rules;
    std::map<std::string, std::string> changed;  // rules that scripts have set
    bool thinks = true;

    EnemyState state = EnemyState::Idle;
    int ticks = 0;  // in this state
    int wait = 0;   // ticks that it lasts, or has waited at the end of its walk
    Vec3 home;
    float home_yaw = 0;
    Vec3 target;     // where it believes the player is
    int unseen = 0;  // ticks since it last knew
    bool sees = false;
    int stop = 0;  // of its patrol
    Journey journey;

    std::string attack;                     // the one under way
    bool ordered = false;                   // by a script
    std::map<std::string, int> cool_downs;  // ticks left, by attack
    int rest = 0;                           // ticks until it may attack at all
    int steady = 0;                         // ticks until it can be staggered
    bool dropped = false;
    float pace = 0;  // m/s forwards, smoothed, for its clips
};

/// One enemy's components, for as long as no entity is made or removed.
struct Creature {
    Creature(World& its_world, Entity its_entity);

    [[nodiscard]] Vec3 feet() const { return walker.mover.position; }
    /// True once in `period` ticks, and on different ones for different enemies.
    [[nodiscard]] bool is_turn(int period) const {
        return (world.ticks + owner_of(entity)) % period == 0;
    }

    World& world;
    Entity entity;
    Enemy& enemy;
    const EnemyRules& rules;
    Walker& walker;
    Vitals& vitals;
    Figure& figure;
    const Walker& player;
};

// Rules.
/// Throws a ContentError, and changes nothing, for a key or value that will not do.
void change_enemy_rule(World& world, Entity entity, const std::string& key, const Value& value);

// Senses.
/// Metres between its body and the player's, seen from above.
float gap_to_player(const Creature& self);
/// Degrees from straight ahead, positive to the left.
float bearing_of(const Creature& self, Vec3 point);
/// Whether no wall or door is between it and the player's chest.
bool has_clear_line(const Creature& self);
bool sees_player(const Creature& self);
/// Where the nearest noise that it can hear in this tick comes from.
std::optional<Vec3> hear_noise(const Creature& self);
bool is_disturbed(const Creature& self);

// Walking.
enum class Going : std::uint8_t { Walking, Arrived, Blocked };
void turn_towards(Creature& self, float yaw);
/// Sets its wish for this tick, unless that would take it over a ledge.
bool step(Creature& self, Vec3 velocity, bool stops_at_once = false);
Going go_to(Creature& self, Vec3 goal, float speed, float near_enough);

// Attacks.
/// One that suits where the player is, or null.
const Attack* choose_attack(Creature& self);
/// The gap that it closes to before it waits for an attack to be ready.
float fighting_distance(const Creature& self);
void begin_attack(Creature& self, const Attack& attack, bool ordered);
void carry_attack_on(Creature& self);
void carry_hold_on(Creature& self);

// Clips and sounds.
/// Plays it once, in about `ticks`. With none, or no clip, it stands idle.
void gesture(Creature& self, ClipChoice clip, int ticks);
/// Starts the clip and the sound of the state that it has just entered.
void show_state(Creature& self);
void show_gait(Creature& self, bool scripted);
/// A model that has no clip to die by sinks into a heap.
void show_collapse(Creature& self);
void cry(const Creature& self, std::string_view sound);

// The mind.
[[nodiscard]] bool is_fighting(EnemyState state);
void enter_state(Creature& self, EnemyState state);
/// It learns where the player is, and comes for them.
void rouse(Creature& self);
void think(Creature& self, bool held_still);

}  // namespace murk
