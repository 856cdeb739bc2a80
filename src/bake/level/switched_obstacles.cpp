// A navigation mesh is baked for the level at its most open. These close it again as flags change.
#include <set>

#include "bake/level/steps.hpp"
#include "collide/collision_mesh.hpp"
#include "game/world/switched_ground.hpp"

namespace murk {
namespace {

/// Turned about the vertical to suit the longest level edge, so that most boxes are few and tight.
Placement frame_along(const std::vector<Triangle>& triangles) {
    Vec3 longest{0};
    for (const auto& [a, b, c] : triangles) {
        // A quad's diagonal is the longest of its triangle's edges, and is passed over.
        std::array edges{b - a, c - b, a - c};
        std::ranges::stable_sort(edges, {}, length_squared);
        for (const Vec3& edge : {horizontal(edges[0]), horizontal(edges[1])}) {
            if (length_squared(edge) > length_squared(longest)) longest = edge;
        }
    }
    return {triangles.front().a, look_rotation(yaw_of(normalize_or(longest, {0, 0, -1})))};
}

/// Columns on a level grid, each with the bounds of the points that fell in it.
class ColumnGrid {
public:
    explicit ColumnGrid(const std::vector<Triangle>& triangles) : frame_(frame_along(triangles)) {
        // Vast or intricate scenery gets wider columns, which bounds the work and the boxes.
        constexpr float most_along = 128, most_samples = 200'000;
        Aabb bounds;
        float lengths = 0;
        for (const auto& [a, b, c] : triangles) {
            bounds.add(Triangle{a, b, c}.bounds());
            lengths += glm::distance(a, b) + glm::distance(b, c) + glm::distance(c, a);
        }
        side_ = std::max(
            {0.25f, largest_of(horizontal(bounds.size())) / most_along, lengths / most_samples});
    }

    [[nodiscard]] const Placement& frame() const { return frame_; }

    /// Calls `take` with points along the triangle's edges, or if `filled` all over it.
    template <class Take>
    void sample(const Triangle& t, bool filled, const Take& take) const {
        const auto steps_of = [&](Vec3 edge) {
            return 1 + int(2 * glm::length(horizontal(edge)) / side_);
        };
        const auto line = [&](Vec3 from, Vec3 to) {
            const int steps = steps_of(to - from);
            for (int i = 0; i <= steps; ++i) take(glm::mix(from, to, float(i) / float(steps)));
        };
        line(t.a, t.b);
        line(t.a, t.c);
        const int rows = filled ? std::max(steps_of(t.b - t.a), steps_of(t.c - t.a)) : 1;
        for (int i = 1; i <= rows; ++i) {
            const float along = float(i) / float(rows);
            line(glm::mix(t.a, t.b, along), glm::mix(t.a, t.c, along));
        }
    }

    /// Columns are joined only if they have the same `tag`.
    void add(Vec3 point, std::size_t tag = 0) {
        const Vec3 local = frame_.to_local(point);
        // The frame's origin is a corner, so walls would otherwise lie just between two columns.
        const glm::ivec3 cell{glm::floor(local / side_ + 0.4f)};
        columns_[{tag, cell.x, cell.z}].add(local);
    }

    /// Joins columns of much the same top and bottom into rectangles, and gives each with its tag.
    [[nodiscard]] std::vector<std::pair<Aabb, std::size_t>> take_boxes() {
        std::vector<std::pair<Aabb, std::size_t>> boxes;
        while (!columns_.empty()) {
            const std::size_t tag = std::get<0>(columns_.begin()->first);
            const int x = std::get<1>(columns_.begin()->first),
                      z = std::get<2>(columns_.begin()->first);
            const Aabb first = columns_.begin()->second;
            const auto fits = [&](int across, int along) {
                constexpr float alike = 0.25f;  // metres
                const auto found = columns_.find({tag, x + across, z + along});
                return found != columns_.end() &&
                       std::abs(found->second.min.y - first.min.y) < alike &&
                       std::abs(found->second.max.y - first.max.y) < alike;
            };
            int length = 1;
            while (fits(0, length)) ++length;
            const auto row_fits = [&](int across) {
                for (int along = 0; along < length; ++along) {
                    if (!fits(across, along)) return false;
                }
                return true;
            };
            Aabb box;
            for (int across = 0; row_fits(across); ++across) {
                for (int along = 0; along < length; ++along)
                    box.add(columns_.extract({tag, x + across, z + along}).mapped());
            }
            boxes.emplace_back(box, tag);
        }
        return boxes;
    }

private:
    Placement frame_;
    float side_ = 0;  // metres
    std::map<std::tuple<std::size_t, int, int>, Aabb> columns_;
};

class ObstacleFinder {
public:
    ObstacleFinder(const std::vector<ChunkSolid>& open, const PlayerSettings& player)
        : ground_(triangles_of(open)), player_(player) {
        for (const ChunkSolid& chunk : open)
            conditions_.insert(conditions_.end(), chunk.solid.triangles.size(), chunk.condition);
    }

    void add_walls(const Chunk& chunk) {
        const float flattest = portable::cos(glm::radians(player_.slope_limit));
        std::vector<Triangle> walls = chunk.solid.triangles;
        std::erase_if(walls, [&](const Triangle& t) {
            return std::abs(normalize_or(t.cross(), up).y) >= flattest;
        });
        if (walls.empty()) return;
        ColumnGrid grid{walls};
        for (const Triangle& t : walls) grid.sample(t, false, [&](Vec3 point) { grid.add(point); });
        for (const auto& [box, tag] : grid.take_boxes()) {
            constexpr Vec3 thickness{0.01f};
            if (!is_a_step(grid.frame(), box))
                obstacles.push_back({grid.frame(), box.grown(thickness), {chunk.condition}});
        }
    }

    void add_gaps(const ChunkSolid& chunk) {
        const std::vector<Triangle>& floors = chunk.solid.triangles;
        if (floors.empty()) return;
        ColumnGrid grid{floors};
        std::vector<std::set<std::uint32_t>> supports;  // by tag
        for (const Triangle& t : floors) {
            std::set<std::uint32_t> here = conditions_of_ground_at(t.centre());
            here.insert(chunk.condition);
            const auto tag = std::size_t(std::ranges::find(supports, here) - supports.begin());
            if (tag == supports.size()) supports.push_back(std::move(here));
            grid.sample(t, true, [&](Vec3 point) { grid.add(point, tag); });
        }
        for (auto [box, tag] : grid.take_boxes()) {
            constexpr float fence = 0.5f;  // metres; an obstacle that is much lower is walked over
            box.max.y += fence;
            obstacles.push_back(
                {grid.frame(), box, {supports[tag].begin(), supports[tag].end()}, true});
        }
    }

    std::vector<SwitchedObstacle> obstacles;

private:
    static std::vector<Triangle> triangles_of(const std::vector<ChunkSolid>& chunks) {
        std::vector<Triangle> all;
        for (const ChunkSolid& chunk : chunks)
            all.insert(all.end(), chunk.solid.triangles.begin(), chunk.solid.triangles.end());
        return all;
    }

    /// The edge of a rug or of a bridge's deck has ground within a step of its top.
    [[nodiscard]] bool is_a_step(const Placement& frame, const Aabb& box) const {
        constexpr float aside = 0.05f;  // metres
        return std::ranges::any_of(std::array{-aside, aside}, [&](float offset) {
            const Vec3 top{box.centre().x + offset, box.max.y + aside, box.centre().z + offset};
            const auto hit = ground_.cast_ray({frame.to_world(top), -up, player_.step + aside});
            // The top of a tall wall is ground too, but no way leads up to it.
            return hit && (box.size().y < 1 || hit->distance > 2 * aside);
        });
    }

    [[nodiscard]] std::set<std::uint32_t> conditions_of_ground_at(Vec3 point) const {
        std::set<std::uint32_t> found;
        const auto note = [&](std::uint32_t triangle, Vec2 /*weights*/) {
            found.insert(conditions_[triangle]);
            return false;
        };
        (void)ground_.blocks({point + up * player_.step, -up, 2 * player_.step}, note);
        found.erase(always);
        return found;
    }

    CollisionMesh ground_;
    std::vector<std::uint32_t> conditions_;  // of each of its triangles
    PlayerSettings player_;
};

}  // namespace

std::vector<SwitchedObstacle> switched_obstacles(const std::vector<Chunk>& chunks,
                                                 const PlayerSettings& player) {
    const auto is_switched = [](const Chunk& chunk) {
        return chunk.condition != always && !chunk.solid.triangles.empty();
    };
    if (std::ranges::none_of(chunks, is_switched)) return {};
    std::vector<ChunkSolid> solids;
    solids.reserve(chunks.size());
    for (const Chunk& chunk : chunks) solids.push_back({chunk.condition, chunk.solid});
    solids = most_open(std::move(solids), player.slope_limit, player.step);

    ObstacleFinder finder{solids, player};
    for (std::size_t i = 0; i < chunks.size(); ++i) {
        if (!is_switched(chunks[i])) continue;
        finder.add_walls(chunks[i]);
        finder.add_gaps(solids[i]);
    }
    return std::move(finder.obstacles);
}

}  // namespace murk
