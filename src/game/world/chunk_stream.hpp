// Keeps the chunks near the player and the camera loaded, and no others.
#pragma once

#include "asset/content.hpp"
#include "collide/box_tree.hpp"
#include "collide/collision_world.hpp"

namespace murk {

/// A chunk's owner tag in the collision world is its index plus this.
inline constexpr std::uint32_t first_chunk_owner = 1U << 31;

/// Chunks within this many metres of the player are loaded whatever the draw distance.
inline constexpr float always_loaded_radius = 48;

class ChunkStream {
public:
    struct Loaded {
        mutable Mesh mesh;  // Its switched vertices are lit again when it is drawn.
        std::vector<Billboard> billboards;
        std::vector<std::uint8_t> surfaces;
        std::uint32_t condition = always;
        Ref<CollisionMesh> solid;    // null if it has no solid triangles
        BodyId body = BodyId::None;  // None while its condition does not hold
        /// The conditions of the lamps that shine on `mesh`, and the level that it shows each at.
        mutable std::vector<std::pair<std::uint32_t, float>> lit_with;
    };

    ChunkStream(const Content& content, const Level& level, CollisionWorld& collision)
        : content_(content),
          level_(level),
          collision_(collision),
          tree_(level.chunks),
          holds_(level.conditions.size(), 1) {}

    /// Loads everything within `radius` of either point. Chunks in a margin beyond that load one
    /// per call, so that walking never waits for several at once.
    void update(Vec3 player, Vec3 camera, float radius);
    void unload_all();
    /// Makes the chunks of a condition solid or not. Returns the bounds of what became solid.
    Aabb set_condition(std::uint32_t condition, bool holds);

    /// Returns the loaded chunks, by their index in the level.
    [[nodiscard]] const std::map<std::uint32_t, Loaded>& loaded() const { return loaded_; }
    /// Returns any chunk, for a distant camera to draw. One that is not loaded is unpacked apart,
    /// so that looking at it cannot affect play. It lasts at least until the next `update`.
    [[nodiscard]] const Loaded& for_drawing(std::uint32_t index) const;

private:
    void survey();
    void load(std::uint32_t index);
    void update_body(std::uint32_t index, Loaded& chunk);

    const Content& content_;
    const Level& level_;
    CollisionWorld& collision_;
    BoxTree tree_;                     // holds the chunks' bounds
    std::vector<std::uint8_t> holds_;  // by condition
    std::map<std::uint32_t, Loaded> loaded_;
    mutable std::map<std::uint32_t, std::pair<Loaded, int>> distant_;  // with updates since its use
    std::vector<std::uint32_t> wanted_soon_;
    Vec3 player_;  // These three hold the arguments of the last survey.
    Vec3 camera_;
    float radius_ = 0;
};

}  // namespace murk
