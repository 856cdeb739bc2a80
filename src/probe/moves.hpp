// One short piece of play, from a standstill to a standstill, by the game's own movement code.
#pragma once

#include "probe/site.hpp"

namespace murk::probing {

enum class Leap : std::uint8_t { Never, AtOnce, AtBrink };

/// What to try. AtBrink jumps on the last tick before an edge or a wall.
struct Attempt {
    float yaw = 0;
    float distance = 0;  // metres along the ground
    bool run = true;
    Leap leap = Leap::Never;
    std::uint16_t air_ticks = 90;  // for which forward stays held off the ground
    bool crouch = false;           // In water it dives.
};

/// The keys that an attempt pressed, so that it can be played again.
struct Keys {
    float yaw = 0;
    std::uint16_t forward_ticks = 0;
    std::int16_t jump_tick = -1;
    bool run = false;
    bool crouch = false;
};

struct MoveResult {
    enum class End : std::uint8_t { Standing, FellOut, Gone };  // Gone: by an exit, or dead

    End end = End::Gone;
    Mover mover;
    Keys keys;
    Aabb path;  // of the whole body
    int ticks = 0;
    bool hindered = false;               // it met a wall, or left the ground
    bool swims = false;                  // It ends afloat or under water.
    Vec3 brink;                          // where it last stood
    Vec3 gap;                            // where it then went down
    std::vector<std::uint32_t> touched;  // things
};

MoveResult try_move(const Site& site, const CollisionWorld& collision, const Mover& start,
                    const Attempt& attempt);

}  // namespace murk::probing
