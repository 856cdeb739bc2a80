#pragma once

#include "asset/bounced_light.hpp"
#include "asset/camera.hpp"
#include "asset/condition.hpp"
#include "asset/light.hpp"
#include "asset/material.hpp"
#include "asset/mesh.hpp"
#include "asset/properties.hpp"

namespace murk {

/// What can be walked on and bumped into.
struct Solid {
    std::vector<Triangle> triangles;
    std::vector<std::uint8_t> surfaces;  // one a triangle, into Level::surfaces
};

/// Turns about the vertical through `pivot`. The mesh is relative to the pivot and faces +Z.
struct Billboard {
    Vec3 pivot;
    Mesh mesh;
};

/// The part of a level that loads and unloads as one. All of it is in world space.
struct Chunk {
    Mesh mesh;
    Solid solid;
    std::vector<Billboard> billboards;
    std::uint32_t condition = always;  // into Level::conditions
};

/// A box that paths avoid because scenery with a condition is there, or is missing.
struct SwitchedObstacle {
    Placement placement;
    Aabb box;                               // relative to the placement
    std::vector<std::uint32_t> conditions;  // into Level::conditions
    bool is_gap = false;  // It blocks while none of the conditions holds, and not while one does.
};

/// Every level has an entity of this kind.
inline constexpr std::string_view spawn_kind_name = "spawn";

/// An entity as the maker placed it. `volume`, `mesh` and `solid` are relative to `placement`, with
/// the object's scale already applied.
struct PlacedEntity {
    std::string kind;
    std::string name;  // unique in its level
    Placement placement;
    Vec3 scale{1};
    Aabb volume;
    Properties parameters;
    Mesh mesh;  // doors, lifts, carts and carried props only; lit where it was placed
    Solid solid;
    Track track;      // carts only
    int line = 0;     // in a text file, for messages
    int parent = -1;  // into Level::entities

    [[nodiscard]] bool is_spawn() const { return kind == spawn_kind_name; }
};

/// The name of the spawn that a level is given when it has none.
inline constexpr std::string_view automatic_spawn_name = "(automatic)";

struct Level {
    std::string name;
    Aabb bounds;                        // of all chunks
    std::vector<Aabb> chunks;           // each chunk's bounds, in order
    std::vector<Material> materials;    // for every mesh of the level and its chunks
    std::vector<std::string> surfaces;  // the first is "", for materials that name none
    Mesh sky;                           // about the eye; batches draw in order
    Vec3 ambient{1};                    // linear
    std::vector<Light> lights;
    std::vector<Condition> conditions{Condition{}};  // of lights and chunks
    std::vector<SwitchedObstacle> obstacles;
    std::vector<Camera> cameras;
    std::vector<PlacedEntity> entities;  // in order of name; at least one is a spawn
    std::vector<Zone> zones;
    bool fixed_cameras = false;  // it is a room, and has at least one camera
    BouncedLight bounce;         // of a room whose plates Cycles rendered
};

void validate(const Level& level);
void validate(const Chunk& chunk, const Level& level);

}  // namespace murk
