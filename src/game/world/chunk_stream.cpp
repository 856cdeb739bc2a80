#include "game/world/chunk_stream.hpp"

#include <algorithm>

namespace murk {
namespace {

// These are in metres. The gaps between them stop a chunk from reloading as the player paces.
constexpr float survey_stride = 2;
constexpr float loading_margin = 10;
constexpr float unloading_margin = 20;

}  // namespace

void ChunkStream::update(Vec3 player, Vec3 camera, float radius) {
    if (radius != radius_ || glm::distance(player, player_) > survey_stride ||
        glm::distance(camera, camera_) > survey_stride) {
        player_ = player;
        camera_ = camera;
        radius_ = radius;
        survey();
    }
    if (!wanted_soon_.empty()) {
        load(wanted_soon_.back());
        wanted_soon_.pop_back();
    }
}

void ChunkStream::unload_all() {
    for (const auto& [index, chunk] : loaded_) collision_.remove_body(chunk.body);
    loaded_.clear();
    wanted_soon_.clear();
    radius_ = 0;
}

void ChunkStream::survey() {
    const auto beyond_radius = [&](const Aabb& bounds) {
        return std::min(bounds.distance(player_), bounds.distance(camera_)) - radius_;
    };
    std::erase_if(loaded_, [&](const auto& entry) {
        if (beyond_radius(level_.chunks[entry.first]) < unloading_margin) return false;
        collision_.remove_body(entry.second.body);
        return true;
    });
    wanted_soon_.clear();
    tree_.visit([&](const Aabb& bounds) { return beyond_radius(bounds) <= loading_margin; },
                [&](std::uint32_t index) {
                    if (loaded_.contains(index)) return;
                    if (beyond_radius(level_.chunks[index]) <= survey_stride) return load(index);
                    wanted_soon_.push_back(index);
                });
    std::ranges::sort(wanted_soon_);
}

void ChunkStream::load(std::uint32_t index) {
    Chunk chunk = content_.chunk(level_, index);
    Loaded& loaded = loaded_[index];
    loaded = {std::move(chunk.mesh), std::move(chunk.billboards), std::move(chunk.solid.surfaces)};
    if (!chunk.solid.triangles.empty()) {
        loaded.body =
            collision_.add_body(std::make_shared<CollisionMesh>(std::move(chunk.solid.triangles)),
                                first_chunk_owner + index);
    }
}

}  // namespace murk
