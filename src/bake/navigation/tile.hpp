// A navigation mesh is baked in square tiles. Only tile.cpp knows Recast.
#pragma once

#include "asset/navigation/nav_mesh.hpp"
#include "collide/collision_mesh.hpp"

namespace murk {

/// The ground that a door stands on when it is shut.
struct Footprint {
    Placement placement;
    Aabb box;  // relative to the placement
    std::int32_t door = no_door;
};

struct Terrain {
    CollisionMesh solid;
    std::vector<Footprint> footprints;
    float step = 0;         // metres
    float slope_limit = 0;  // degrees
};

struct TileGrid {
    static constexpr int cells = 64;  // along a tile's side

    BodySize body;
    float cell = 0;  // metres

    [[nodiscard]] float side() const { return cell * cells; }
};

struct NavTile {
    /// An edge along the tile's side, which leads nowhere until the next tile is joined on.
    struct Opening {
        std::uint32_t polygon;
        IVec2 towards;
        Vec3 left, right;
    };

    std::vector<NavPolygon> polygons;  // their links count from this tile's first
    std::vector<Opening> openings;
    /// Roughly how many cells its triangles cover between them. Over `most_work`, it is left empty.
    double work = 0;

    static constexpr double most_work = 4e6;
};

/// `place` counts tiles along x and z. Many can be baked at once.
NavTile bake_tile(const Terrain& terrain, const TileGrid& grid, IVec2 place);

struct Flooded {
    NavMesh mesh;              // only what can be reached from a seed, with every door open
    std::vector<bool> landed;  // for each seed, whether there is ground near it
    bool complete = true;      // false if it ran out of tiles, or of time for them
};

Flooded flood_tiles(const Terrain& terrain, const TileGrid& grid, const std::vector<Vec3>& seeds,
                    std::size_t most_tiles);

}  // namespace murk
