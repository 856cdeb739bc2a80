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
        Mesh mesh;
        std::vector<Billboard> billboards;
        std::vector<std::uint8_t> surfaces;
        BodyId body = BodyId::None;
    };

    ChunkStream(const Content& content, const Level& level, CollisionWorld& collision)
        : content_(content), level_(level), collision_(collision), tree_(level.chunks) {}

    /// Loads everything within `radius` of either point. Chunks in a margin beyond that load one
    /// per call, so that walking never waits for several at once.
    void update(Vec3 player, Vec3 camera, float radius);
    void unload_all();

    /// Returns the loaded chunks, by their index in the level.
    [[nodiscard]] const std::map<std::uint32_t, Loaded>& loaded() const { return loaded_; }

private:
    void survey();
    void load(std::uint32_t index);

    const Content& content_;
    const Level& level_;
    CollisionWorld& collision_;
    BoxTree tree_;  // holds the chunks' bounds
    std::map<std::uint32_t, Loaded> loaded_;
    std::vector<std::uint32_t> wanted_soon_;
    Vec3 player_;  // These three hold the arguments of the last survey.
    Vec3 camera_;
    float radius_ = 0;
};

}  // namespace murk
