// Finds the open floor round where the player has been in a level.
#pragma once

#include "ui/map/aerial_view.hpp"

namespace murk {

struct World;

/// The four directions from a tile, as X and Z.
inline constexpr std::array<IVec2, 4> tile_sides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// A square of floor. Several may lie above one another.
struct Tile {
    IVec2 square;  // X and Z, in tiles
    float height = 0;
    std::uint8_t walls = 0;    // a bit for each of `tile_sides` that has a wall or a drop
    bool is_outdoors = false;  // The aerial view shows it.
};

struct Landmark {
    const PlacedEntity* entity = nullptr;  // of a kind that has a map sign
    Aabb bounds;                           // where it was placed
};

struct MapLayout {
    Ref<Level> level;
    float tile_size = 0;  // metres
    std::vector<Tile> tiles;
    std::vector<Landmark> landmarks;  // those beside a tile
    std::vector<float> storeys;       // heights, rising; two or more only where floors overlap
    AerialView aerial;                // empty unless much of the floor is under the sky

    /// Returns the middle of a tile, on the floor.
    [[nodiscard]] Vec3 place_of(const Tile& tile) const;
    [[nodiscard]] int storey_at(float height) const;
};

/// Spreads out from each mark as a walker would. Walls and doors stop it, open or not, so it
/// reveals no room that the player has not been in. Entities removed from `world`, if that is
/// given, are left out.
MapLayout survey_map(const Content& content, Ref<Level> level, std::span<const Vec3> marks,
                     const World* world = nullptr);

}  // namespace murk
