// A generated game of any size, whose every part is as full as every other.
#pragma once

#include "core/file.hpp"
#include "core/math.hpp"

namespace murk::bench {

/// Square plots of rolling ground about the origin, each with a house and three entities. The line
/// x = 0 is clear to walk along.
struct Countryside {
    static constexpr float plot_size = 32;  // metres

    int plots = 0;       // along each side; even
    bool lamps = false;  // one a plot, and a sun; without them it is shown as painted
    bool enemies = false;

    [[nodiscard]] float side() const { return plot_size * static_cast<float>(plots); }
};

float ground_height(float x, float z);

/// Borrows a few of Hollowmere's models. Returns the level's file.
Path write_game(const Countryside& land, const Path& folder);

}  // namespace murk::bench
