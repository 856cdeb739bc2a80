// Everywhere that the player can stand in a level, and the moves that lead between.
#pragma once

#include <functional>

#include "probe/moves.hpp"

namespace murk::probing {

struct Link {
    std::uint32_t to = 0;
    Keys keys;
    Poses poses;
    bool only_back = false;  // by a cart that the player must have come in
};

/// The first place found in one cell of the grid.
struct Stand {
    Mover mover;
    std::optional<Pose> underfoot;
    std::vector<Link> links;
    bool explored = false;
    bool hindered = false;   // it is beside a wall or an edge
    bool exhausted = false;  // far more moves than usual have been tried

    [[nodiscard]] Vec3 feet() const { return mover.position; }
};

/// A thing can be used, or walked into, from a stand.
struct Access {
    std::uint32_t stand = 0;
    std::uint32_t thing = 0;
    Poses poses;
};

/// A move, and where it starts.
struct PlannedMove {
    Vec3 start;
    std::optional<Pose> underfoot;
    Keys keys;
    Poses poses;
};

/// A move that ends out of the world.
struct Fall {
    std::uint32_t stand = no_index;  // none if it starts at a spawn
    PlannedMove move;
    Vec3 brink, gap;
};

struct Survey {
    float cell = 0;  // metres
    std::vector<Stand> stands;
    std::vector<Access> accesses;
    std::vector<Fall> falls;
    std::map<std::uint32_t, std::uint32_t> spawns;  // the stand that each thing leads to
    std::uint64_t ticks = 0;
    bool complete = true;  // it did not run out of ticks
};

/// Opens every door, whatever its lock. The result is the same on any number of cores.
/// The progress that it shows is a guess, from 0 to 1.
Survey survey_level(Site& site, std::uint64_t most_ticks, std::uint64_t seed,
                    const std::function<void(double)>& show_progress);

/// For each stand, whether a spawn or a way out can be got to from it, with only the things that
/// `opens`. A stand that is not yet explored gets the benefit of the doubt.
std::vector<bool> can_get_out(const Site& site, const Survey& survey,
                              const std::vector<bool>& opens);

}  // namespace murk::probing
