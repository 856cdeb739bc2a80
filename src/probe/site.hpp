// A level made ready to be explored: wholly loaded, with nobody in the way.
#pragma once

#include <algorithm>

#include "collide/traverse.hpp"
#include "game/kinds.hpp"
#include "game/movement/walker.hpp"
#include "game/progress/progress.hpp"
#include "probe/script_names.hpp"

namespace murk::probing {

inline constexpr std::uint32_t no_index = ~0U;
inline constexpr std::array grid_ways{Vec3{1, 0, 0}, Vec3{0, 0, 1}, Vec3{-1, 0, 0}, Vec3{0, 0, -1}};

/// An entity of the level, and what it means to the probe.
struct Thing {
    const PlacedEntity* placed = nullptr;
    Entity entity = no_entity;
    Placement place;
    Aabb box;                // relative to `place`
    bool by_use = false;     // the probe looks for where it can be used from
    bool by_touch = false;   // or for where it can be walked into
    bool ends_move = false;  // touching it takes the player away at once
    bool way_out = false;    // an exit, or as good as one
    bool needed = false;     // it is a fault if it cannot be reached
    bool script_opens = false;
    bool breaks = false;
    std::string key;  // the item that its lock wants

    [[nodiscard]] bool is(const EntityKind& kind) const { return is_a(*placed, kind); }
};

/// Something solid that moves, as the few places in which it is tried. The first is as built.
struct Mechanism {
    std::uint32_t thing = 0;
    BodyId body = BodyId::None;
    std::vector<Placement> places;
    std::vector<Aabb> bounds;  // at each place
    bool carries = false;      // a lift: from each place to the next, and back
};

struct Pose {
    std::uint16_t mechanism = 0;
    std::uint16_t place = 0;

    bool operator==(const Pose&) const = default;
};

/// The mechanisms that are not as built.
struct Poses {
    static constexpr std::size_t most = 4;
    std::array<Pose, most> poses;
    std::uint8_t count = 0;

    void add(Pose pose) { poses.at(count++) = pose; }
    [[nodiscard]] const Pose* begin() const { return poses.data(); }
    [[nodiscard]] const Pose* end() const { return poses.data() + count; }
    bool operator==(const Poses&) const = default;
};

struct Site {
    Site(const Content& content, const std::string& name, const ScriptNames& scripts);

    [[nodiscard]] const Level& level() const { return *world.level; }
    /// The mechanism that a collision owner tag stands for, or `no_index`.
    [[nodiscard]] std::uint32_t mechanism_of(std::uint32_t owner) const;
    [[nodiscard]] const Thing& thing_of(Pose pose) const {
        return things[mechanisms[pose.mechanism].thing];
    }
    [[nodiscard]] Aabb body_at(Vec3 feet) const;
    /// Whether the player there would be inside something solid, even when crouching.
    [[nodiscard]] bool is_buried(Vec3 feet, const CollisionWorld& collision) const;
    /// Every way to place the mechanisms that come into `region`. One that the player stands on
    /// stays under them, unless it is a door.
    [[nodiscard]] std::vector<Poses> poses_near(const Aabb& region,
                                                std::optional<Pose> underfoot) const;
    /// Whether all the mechanisms can move, given which of the things `opens`.
    [[nodiscard]] bool allows(const Poses& poses, const std::vector<bool>& opens) const {
        return std::ranges::all_of(
            poses, [&](Pose pose) { return opens[mechanisms[pose.mechanism].thing]; });
    }
    void pose(CollisionWorld& collision, const Poses& poses) const;
    void unpose(CollisionWorld& collision, const Poses& poses) const;

    Progress progress;
    World world;
    MoveSettings settings;
    TraverseSettings traversal;
    bool can_jump = false;
    float deadly_fall = infinity;  // metres, at full health
    Ref<CollisionMesh> solid;      // all the scenery
    std::vector<bool> is_water;    // for each of its triangles
    std::vector<Thing> things;     // in the order of the level's entities
    std::vector<std::uint32_t> touchable;
    std::vector<Mechanism> mechanisms;
    std::vector<std::pair<std::uint32_t, OrientedBox>> crates;  // to climb, as built, with owners
};

}  // namespace murk::probing
