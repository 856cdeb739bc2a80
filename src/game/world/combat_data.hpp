// The state of a level's fight, as plain data.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/math.hpp"
#include "game/base/entity.hpp"

namespace murk {

/// A grab holds the player until they struggle out, it times out, or its holder staggers or dies.
struct Grip {
    float damage = 0;   // dealt each second, as a direct blow
    float seconds = 0;  // at the most
    int presses = 0;    // of any key, to break free; that staggers the holder
};

struct Blow {
    Entity target = no_entity;
    Entity source = no_entity;
    float damage = 0;
    float knock_back = 0;         // metres
    float poison = 0;             // seconds
    std::string kind = "strike";  // for scripts: strike, shot, spell, grab, poison, fall, script
    std::string weapon;           // for scripts: the item, or the name of an enemy's attack
    std::optional<Vec3> from;     // the centre of the knock-back; the source if empty
    bool direct = false;          // ignores strength, defence and invulnerability; never staggers
    std::optional<Grip> grip;     // only the player can be held
    /// For scripts: where a shot met the body, from 0 at its foot to 1. It is not saved, since they
    /// are offered the blow in the tick that deals it.
    std::optional<float> height;
};

/// A noise that enemies can hear. It makes no sound for the player.
struct Noise {
    Vec3 position;
    float radius = 0;  // metres
};

struct Projectile {
    Vec3 position;
    Vec3 velocity;        // m/s
    float gravity = 0;    // m/s²
    float radius = 0.1f;  // metres by which it may miss a body and still hit; walls stop its centre
    float seconds = 5;    // of flight left
    std::string model;    // points along its +Z
    std::string effect;   // with no model, "" is "fire"
    Blow blow;            // Its target is set when something is hit.
};

struct ActiveProjectile : Projectile {
    Vec3 before;  // its position a tick ago
    int age = 0;  // ticks
    bool hits_player = true;
    bool hits_others = true;
};

/// The light left where a glowing projectile burst. It has no effect on play.
struct ImpactGlow {
    Vec3 position;
    std::string effect;
    std::uint64_t tick = 0;
};

struct Grab {
    Entity holder = no_entity;
    Grip grip;
    int ticks = 0;
    int presses = 0;
};

struct CombatState {
    std::vector<Blow> blows;
    std::vector<ActiveProjectile> projectiles;
    std::vector<Noise> noises_made;
    std::vector<Noise> noises_heard;
    std::optional<Grab> grab;

    // These affect only the picture.
    ImpactGlow impact_glow;
    float shock = 0;  // 0..1: how hard the player was last hit
    bool shock_is_poison = false;

    // Working space, kept so that a tick allocates nothing.
    std::vector<Blow> landing;
    std::vector<Entity> others;
};

/// What the player is doing with their weapon.
struct WeaponState {
    enum class Activity : std::uint8_t { None, Attack, Reload };

    Activity activity = Activity::None;
    std::string weapon;  // the item being used
    int ticks = 0;       // since it began
    float power = 1;     // the power gauge when it began
    // An early press stays buffered for this many more ticks.
    int attack_wanted = 0;
    int magic_wanted = 0;

    // These are used only under fixed cameras.
    bool aiming = false;
    bool aims_by_hand = false;
    int aim_height = 0;       // -1 low, 0 level or 1 high
    Entity mark = no_entity;  // the target of the auto-aim

    bool connected = false;  // The attack hit something. This affects only the picture.
};

}  // namespace murk
