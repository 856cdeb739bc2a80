// The state that topics keep for a whole level, as plain data. World has a member for each.
#pragma once

#include <algorithm>
#include <map>
#include <set>

#include "asset/model.hpp"
#include "asset/sound.hpp"
#include "collide/move.hpp"
#include "game/base/entity.hpp"
#include "game/base/rails.hpp"

namespace murk {

using NamedEntities = std::set<std::pair<std::string, Entity>>;

struct EntityIndex {
    std::uint32_t taken_below = 0;  // Every slot below this one is in use.
    std::uint64_t names_made = 0;
    std::multimap<std::string, Entity, std::less<>> by_name;
    std::map<std::string, NamedEntities, std::less<>> by_kind;  // and by script
    std::map<entt::id_type, std::size_t> ordered_sizes;  // of pools, since an entity was removed
};

/// A cell of the grid by which entities sleep, along X and Z.
using SleepCell = std::pair<int, int>;

/// The cells in which nothing sleeps.
struct AwakeRegion {
    std::array<SleepCell, 2> centres;
    float radius = infinity;  // in cells

    [[nodiscard]] bool holds(SleepCell cell) const {
        return std::ranges::any_of(centres, [&](SleepCell centre) {
            const Vec2 offset{cell.first - centre.first, cell.second - centre.second};
            return glm::dot(offset, offset) <= radius * radius;
        });
    }
    bool operator==(const AwakeRegion&) const = default;
};

struct Sleeper {
    SleepCell cell;
    CollisionWorld solids;
};

struct SleepState {
    AwakeRegion region;
    std::map<Entity, Sleeper> by_entity;
    std::set<std::pair<SleepCell, Entity>> by_cell;
};

/// How each of the level's conditions stands. It follows from the flags, and so is not saved.
struct ConditionState {
    std::vector<std::uint8_t> holds;
    std::vector<float> light_levels;    // 0..1 as they are shown, which depends on `less_flashing`
    std::vector<std::uint8_t> changed;  // whether each level changed when it was last worked out
    bool applied = false;               // They have been tested since the level was built.

    explicit ConditionState(std::size_t count)
        : holds(count, 1), light_levels(count, 1), changed(count) {}
};

/// A shake of the view that a script asked for.
struct Shake {
    float strength = 0;
    std::uint64_t start = 0, ticks = 0;
};

struct ZoneState {
    const Camera* live = nullptr;
    const Camera* last_touched = nullptr;  // It takes over when `live` is let go.
    std::optional<Vec3> middle;            // of the player
};

/// How the live camera stands, if it pans, rides a track or has keys.
struct CameraMotion {
    Vec3 focus;                    // It trails the middle of the player's body.
    float yaw = 0;                 // degrees
    float along = 0;               // metres from the start of the track
    std::optional<float> seconds;  // on the timeline, once a script has played the keys
};

/// The camera of `player.view = "follow"`.
struct FollowCamera {
    float yaw = 0, pitch = 0;  // degrees
    float height = 0;          // It trails the height of the player's neck in the world.
    float reach = 1;           // 0..1: the share of its distance that walls have left it
    float aim = 0;             // 0..1, as it closes in over the shoulder
};

/// The player's controls under fixed cameras.
struct Steering {
    float quick_turn = 0;  // degrees still to go
    /// The yaw that "up" stands for. It outlasts a cut for as long as the stick is held.
    std::optional<float> up_yaw;
    std::optional<float> lean_at_cut;  // degrees left of up
    bool just_arrived = true;
};

/// The lag and bob of the player's head and hands.
struct Sway {
    double stride = 0;  // steps taken
    float pace = 0;     // 0 standing, 1 walking, and more at a run
    Vec2 lag;           // degrees of yaw and pitch by which the hands trail the view
    float raised = 0;   // 0..1, as a weapon is drawn
};

struct SwayState {
    Sway now, before;
    std::optional<Vec2> look;  // yaw and pitch a tick ago
    std::string weapon;
    bool is_talking = false;  // The weapon is lowered meanwhile.
};

/// A puff of particles that are all born together. It is no entity, so it leaves play alone.
struct Burst {
    std::string effect;  // empty if this one is unused
    Vec3 position, tint;
    float size = 1;
    std::uint64_t seed = 0, tick = 0;
};

enum class Support : std::uint8_t { None, Standing, Hopping };

/// A walker near a moving body, as it would be if the move went ahead.
struct NearbyWalker {
    Entity entity;
    Mover mover;
    Support support;
    bool far_off;  // The walls round it may not be loaded.
};

/// Results that are slow to find, and working space that saves allocating. None of it is saved.
struct Caches {
    std::map<const Clip*, std::optional<float>> clip_speeds;
    std::map<std::string, std::vector<Ref<Sound>>, std::less<>> footsteps;  // by surface
    std::shared_ptr<struct RouteCache> routes;
    mutable std::shared_ptr<struct OwnEffects> own_effects;
    mutable std::shared_ptr<class Shelter> shelter;
    mutable std::shared_ptr<struct PlateScenery> plate_scenery;
    mutable std::shared_ptr<struct PlateStates> plate_states;
    mutable std::map<const Camera*, Rails> camera_rails;
    std::vector<std::string_view> clip_events;
    std::vector<NearbyWalker> nearby_walkers;
};

}  // namespace murk
