#include "game/world/chunk_stream.hpp"

#include <algorithm>

namespace murk {
namespace {

// These are in metres. The gaps between them stop a chunk from reloading as the player paces.
constexpr float survey_stride = 2;
constexpr float loading_margin = 10;
constexpr float unloading_margin = 20;

constexpr int distant_chunk_ticks = 600;  // how long one is kept after it was last drawn

/// Takes all but the chunk's solid triangles.
ChunkStream::Loaded drawn_part_of(Chunk& chunk) {
    ChunkStream::Loaded loaded{std::move(chunk.mesh), std::move(chunk.billboards),
                               std::move(chunk.solid.surfaces), chunk.condition};
    for (const LightTerm& term : loaded.mesh.terms) {
        // No level is negative, so the mesh is lit when it is first drawn.
        const std::pair unlit{term.condition, -1.0f};
        const auto place = std::ranges::lower_bound(loaded.lit_with, unlit);
        if (place == loaded.lit_with.end() || *place != unlit) loaded.lit_with.insert(place, unlit);
    }
    return loaded;
}

}  // namespace

const ChunkStream::Loaded& ChunkStream::for_drawing(std::uint32_t index) const {
    if (const auto found = loaded_.find(index); found != loaded_.end()) return found->second;
    if (!distant_.contains(index)) {
        Chunk chunk = content_.chunk(level_, index);
        distant_[index].first = drawn_part_of(chunk);
    }
    auto& [chunk, age] = distant_[index];
    age = 0;
    return chunk;
}

void ChunkStream::update(Vec3 player, Vec3 camera, float radius) {
    for (auto each = distant_.begin(); each != distant_.end();)
        each = ++each->second.second > distant_chunk_ticks ? distant_.erase(each) : std::next(each);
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
    distant_.clear();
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
    loaded = drawn_part_of(chunk);
    if (!chunk.solid.triangles.empty())
        loaded.solid = std::make_shared<CollisionMesh>(std::move(chunk.solid.triangles));
    update_body(index, loaded);
}

void ChunkStream::update_body(std::uint32_t index, Loaded& chunk) {
    if (chunk.body != BodyId::None) collision_.remove_body(std::exchange(chunk.body, BodyId::None));
    if (chunk.solid && holds_[chunk.condition] != 0)
        chunk.body = collision_.add_body(chunk.solid, first_chunk_owner + index);
}

Aabb ChunkStream::set_condition(std::uint32_t condition, bool holds) {
    holds_[condition] = holds ? 1 : 0;
    Aabb added;
    for (auto& [index, chunk] : loaded_) {
        if (chunk.condition != condition) continue;
        update_body(index, chunk);
        if (chunk.body != BodyId::None) added.add(chunk.solid->bounds());
    }
    return added;
}

}  // namespace murk
