// An enemy's state, and the parts of its behaviour. Each part has a file of its own.
#pragma once

#include "game/enemy/rules.hpp"
#include "game/figure/figure.hpp"
#include "game/movement/walker.hpp"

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

/// The names that scripts and saves use, in the order of EnemyState.
inline constexpr std::array<std::string_view, 12> enemy_state_names{
    "dormant", "wake",   "idle",   "patrol", "alert",   "chase",
    "search",  "return", "attack", "hold",   "stagger", "dead"};

/// An enemy's progress along a path.
struct PathFollower {
    std::vector<Vec3> corners;  // in reverse order, so the next is at the back
    bool planned = false;
    bool arrives = false;
    int held_up = 0;    // rises while it gains no ground, and falls while it does
    int side_step = 0;  // ticks left of stepping round an obstacle
    int tries = 0;      // side-steps so far

    /// Resets it, but keeps the vector's memory for the next path.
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
    int wait = 0;   // ticks that the state lasts, or that it has waited after walking
    Vec3 home;
    float home_yaw = 0;
    Vec3 target;     // where it believes the player is
    int unseen = 0;  // ticks since it last saw or heard the player
    bool sees = false;
    int stop = 0;  // the index of its next patrol marker
    PathFollower path;

    std::string attack;                     // the one under way
    bool ordered = false;                   // A script ordered that attack.
    std::map<std::string, int> cool_downs;  // ticks left, by attack
    int rest = 0;                           // ticks until it may attack at all
    int steady = 0;                         // ticks until it can be staggered
    bool dropped = false;
    float pace = 0;  // m/s forwards, smoothed, for its clips
};

/// References to one enemy's components. They are valid until an entity is made or removed.
struct EnemyRef {
    EnemyRef(World& its_world, Entity its_entity);

    [[nodiscard]] Vec3 feet() const { return walker.mover.position; }
    /// Is true once in `period` ticks, and on different ticks for different enemies.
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
/// Changes one rule. A bad key or value throws a ContentError and changes nothing.
void change_enemy_rule(World& world, Entity entity, const std::string& key, const Value& value);

// Senses.
/// Returns the horizontal distance between its body and the player's, in metres.
float gap_to_player(const EnemyRef& self);
/// Returns the angle to `point` from straight ahead, in degrees to the left.
float bearing_of(const EnemyRef& self, Vec3 point);
/// Is true if no wall or door is between it and the player's chest.
bool has_clear_line(const EnemyRef& self);
bool sees_player(const EnemyRef& self);
/// Returns the position of the nearest noise that it hears in this tick.
std::optional<Vec3> hear_noise(const EnemyRef& self);
bool is_disturbed(const EnemyRef& self);

// Walking.
enum class WalkResult : std::uint8_t { Walking, Arrived, Blocked };
void turn_towards(EnemyRef& self, float yaw);
/// Sets its velocity for this tick. Returns false, and stays, if that leads over a ledge.
bool step(EnemyRef& self, Vec3 velocity, bool stops_at_once = false);
WalkResult go_to(EnemyRef& self, Vec3 goal, float speed, float near_enough);

// Attacks.
/// Picks an attack that suits where the player is, or returns null.
const Attack* choose_attack(EnemyRef& self);
/// Returns the gap that it closes to, before it waits for an attack to be ready.
float fighting_distance(const EnemyRef& self);
void begin_attack(EnemyRef& self, const Attack& attack, bool ordered);
void tick_attack(EnemyRef& self);
void tick_hold(EnemyRef& self);

// Clips and sounds.
/// Plays a clip once, in about `ticks`. With no ticks or no clip, it stands idle.
void play_gesture(EnemyRef& self, ClipChoice clip, int ticks);
/// Starts the clip and the sound of the state that it has just entered.
void show_state(EnemyRef& self);
void show_gait(EnemyRef& self, bool scripted);
/// Flattens a dead enemy whose model has no clip to die by.
void show_collapse(EnemyRef& self);
void play_voice(const EnemyRef& self, std::string_view sound);

// The state machine.
[[nodiscard]] bool is_fighting(EnemyState state);
void enter_state(EnemyRef& self, EnemyState state);
/// Tells it where the player is, so that it gives chase.
void alert_enemy(EnemyRef& self);
void think(EnemyRef& self, bool held_still);

}  // namespace murk
