#include "game/world/switched_ground.hpp"

#include "collide/collision_mesh.hpp"

namespace murk {

std::vector<ChunkSolid> most_open(std::vector<ChunkSolid> chunks, float slope_limit, float step) {
    const auto is_lasting = [](const ChunkSolid& chunk) { return chunk.condition == always; };
    if (std::ranges::all_of(chunks, is_lasting)) return chunks;

    const float flattest = portable::cos(glm::radians(slope_limit));
    const auto is_floor = [&](const Triangle& t) {
        return normalize_or(t.cross(), -up).y >= flattest;
    };
    std::vector<Triangle> lasting, switched;
    for (const ChunkSolid& chunk : chunks) {
        std::ranges::copy_if(chunk.solid.triangles,
                             std::back_inserter(is_lasting(chunk) ? lasting : switched), is_floor);
    }
    const CollisionMesh lasting_floors{std::move(lasting)}, switched_floors{std::move(switched)};
    // Two floors at one height may take turns, so neither counts as standing on the other.
    const auto stands_on_floor = [&](Vec3 point) {
        constexpr float headroom = 2.2f;  // metres
        return lasting_floors.blocks({point + up * step, -up, headroom + step}) ||
               switched_floors.blocks({point - up * step, -up, std::max(headroom - step, 0.0f)});
    };
    for (ChunkSolid& chunk : chunks) {
        if (is_lasting(chunk)) continue;
        Solid ground;
        for (std::size_t i = 0; i < chunk.solid.triangles.size(); ++i) {
            const Triangle& t = chunk.solid.triangles[i];
            if (!is_floor(t) || stands_on_floor(t.centre())) continue;
            ground.triangles.push_back(t);
            ground.surfaces.push_back(chunk.solid.surfaces[i]);
        }
        chunk.solid = std::move(ground);
    }
    return chunks;
}

}  // namespace murk
