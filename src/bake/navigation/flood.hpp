// Bakes tiles outwards from some places, for as far as there is ground to walk on.
#pragma once

#include "bake/navigation/tile.hpp"

namespace murk {

struct Flooded {
    NavMesh mesh;              // only what can be reached from a seed, with every door open
    std::vector<bool> landed;  // for each seed, whether there is ground near it
    bool complete = true;      // false if it ran out of tiles, or of time for them
};

Flooded flood_tiles(const Terrain& terrain, const TileGrid& grid, const std::vector<Vec3>& seeds,
                    std::size_t most_tiles);

}  // namespace murk
