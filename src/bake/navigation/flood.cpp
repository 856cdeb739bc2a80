// Bakes tiles outwards from some places, for as far as there is ground to walk on.
#include <set>

#include "bake/navigation/tile.hpp"
#include "core/parallel.hpp"

namespace murk {
namespace {

using TileKey = std::pair<int, int>;

/// The part that two openings share across a tile's side, as a link out of the first.
std::optional<NavLink> shared_part(const NavTile::Opening& from, const NavTile::Opening& to,
                                   float step) {
    if (from.towards != -to.towards) return std::nullopt;
    const int axis = from.towards.x != 0 ? 2 : 0;
    const auto point_at = [axis](const NavTile::Opening& edge, float along) {
        return glm::mix(edge.left, edge.right,
                        (along - edge.left[axis]) / (edge.right[axis] - edge.left[axis]));
    };
    const auto [low, high] = std::minmax(to.left[axis], to.right[axis]);
    const float left = std::clamp(from.left[axis], low, high);
    const float right = std::clamp(from.right[axis], low, high);
    if (std::abs(left - right) < 0.02f) return std::nullopt;
    // Edges are straight where the ground may not be, so it is enough that they meet somewhere.
    const float left_gap = point_at(from, left).y - point_at(to, left).y;
    const float right_gap = point_at(from, right).y - point_at(to, right).y;
    if (left_gap * right_gap > 0 && std::min(std::abs(left_gap), std::abs(right_gap)) > 2 * step)
        return std::nullopt;
    return NavLink{to.polygon, point_at(from, left), point_at(from, right)};
}

class Flood {
public:
    Flood(const Terrain& terrain, const TileGrid& grid) : terrain_(terrain), grid_(grid) {}

    Flooded run(const std::vector<Vec3>& seeds, std::size_t most_tiles) {
        Flooded result{{grid_.body}};
        for (const Vec3& seed : seeds) {
            for (const TileKey& key : tiles_near(seed)) wanted_.insert(key);
        }
        result.complete = bake_wanted(most_tiles);
        for (const Vec3& seed : seeds) result.landed.push_back(land(seed));
        while (result.complete && spread()) result.complete = bake_wanted(most_tiles);
        spread();
        result.mesh.polygons = take_reached();
        return result;
    }

private:
    struct Baked {
        std::uint32_t first = 0, end = 0;  // its polygons
        std::vector<NavTile::Opening> openings;
    };

    [[nodiscard]] float seed_reach() const { return grid_.body.radius + 0.75f; }

    [[nodiscard]] std::set<TileKey> tiles_near(Vec3 point) const {
        std::set<TileKey> keys;
        constexpr float furthest = 1e5f;  // metres; beyond it a float is too coarse for cells
        if (glm::length(point) > furthest) return keys;
        for (const Vec2& corner : {Vec2{-1, -1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{1, 1}}) {
            const IVec2 tile{
                glm::floor((Vec2{point.x, point.z} + corner * seed_reach()) / grid_.side())};
            keys.emplace(tile.x, tile.y);
        }
        return keys;
    }

    /// False if there were too many, or too many triangles lie over one another in them.
    bool bake_wanted(std::size_t most_tiles) {
        constexpr std::size_t tiles_at_once = 64;
        constexpr double most_work = 50 * NavTile::most_work;
        std::vector<TileKey> keys{wanted_.begin(), wanted_.end()};
        wanted_.clear();
        bool fits = tiles_.size() + keys.size() <= most_tiles;
        if (!fits) keys.resize(most_tiles - tiles_.size());
        for (std::size_t first = 0; first < keys.size(); first += tiles_at_once) {
            if (work_ > most_work) return false;
            std::vector<NavTile> baked(std::min(tiles_at_once, keys.size() - first));
            parallel_for(baked.size(), [&](std::size_t i) {
                baked[i] =
                    bake_tile(terrain_, grid_, {keys[first + i].first, keys[first + i].second});
            });
            for (std::size_t i = 0; i < baked.size(); ++i) {
                work_ += baked[i].work;
                fits &= baked[i].work <= NavTile::most_work;
                join(keys[first + i], std::move(baked[i]));
            }
        }
        return fits;
    }

    void join(const TileKey& key, NavTile tile) {
        const auto first = static_cast<std::uint32_t>(polygons_.size());
        for (NavPolygon& polygon : tile.polygons) {
            for (NavLink& link : polygon.links) link.to += first;
            polygons_.push_back(std::move(polygon));
        }
        reached_.resize(polygons_.size());
        for (NavTile::Opening& opening : tile.openings) {
            opening.polygon += first;
            const auto next = tiles_.find(beyond(key, opening));
            if (next == tiles_.end()) continue;
            for (const NavTile::Opening& other : next->second.openings) {
                const std::optional<NavLink> link = shared_part(opening, other, terrain_.step);
                if (!link) continue;
                polygons_[opening.polygon].links.push_back(*link);
                polygons_[other.polygon].links.push_back(
                    {opening.polygon, link->right, link->left});
                if (reached_[other.polygon]) reach(opening.polygon);
            }
        }
        tiles_[key] = {first, static_cast<std::uint32_t>(polygons_.size()),
                       std::move(tile.openings)};
    }

    static TileKey beyond(const TileKey& key, const NavTile::Opening& opening) {
        return {key.first + opening.towards.x, key.second + opening.towards.y};
    }

    void reach(std::uint32_t polygon) {
        if (reached_[polygon]) return;
        reached_[polygon] = true;
        frontier_.push_back(polygon);
    }

    bool land(Vec3 seed) {
        constexpr float longest_drop = 4, deepest_burial = 1;  // metres
        std::optional<std::uint32_t> best;
        float least = infinity;
        for (const TileKey& key : tiles_near(seed)) {
            const auto tile = tiles_.find(key);
            if (tile == tiles_.end()) continue;
            for (std::uint32_t i = tile->second.first; i < tile->second.end; ++i) {
                if (polygons_[i].triangles.empty()) continue;
                const Vec3 offset = nearest_point(polygons_[i], seed) - seed;
                if (offset.y < -longest_drop || offset.y > deepest_burial ||
                    glm::length(horizontal(offset)) > seed_reach() || glm::length(offset) >= least)
                    continue;
                least = glm::length(offset);
                best = i;
            }
        }
        if (best) reach(*best);
        return best.has_value();
    }

    /// True if it came to the side of a tile that is not baked yet.
    bool spread() {
        while (!frontier_.empty()) {
            const std::uint32_t polygon = frontier_.back();
            frontier_.pop_back();
            for (const NavLink& link : polygons_[polygon].links) reach(link.to);
        }
        for (const auto& [key, tile] : tiles_) {
            for (const NavTile::Opening& opening : tile.openings) {
                if (reached_[opening.polygon] && !tiles_.contains(beyond(key, opening)))
                    wanted_.insert(beyond(key, opening));
            }
        }
        return !wanted_.empty();
    }

    std::vector<NavPolygon> take_reached() {
        std::vector<NavPolygon> kept;
        std::vector<std::optional<std::uint32_t>> numbers(polygons_.size());
        for (std::size_t i = 0; i < polygons_.size(); ++i) {
            if (!reached_[i] || polygons_[i].triangles.empty()) continue;
            numbers[i] = static_cast<std::uint32_t>(kept.size());
            kept.push_back(std::move(polygons_[i]));
        }
        for (NavPolygon& polygon : kept) {
            std::erase_if(polygon.links, [&](const NavLink& link) { return !numbers[link.to]; });
            for (NavLink& link : polygon.links) link.to = numbers[link.to].value_or(0);
        }
        return kept;
    }

    const Terrain& terrain_;
    const TileGrid& grid_;
    std::map<TileKey, Baked> tiles_;
    std::set<TileKey> wanted_;
    std::vector<NavPolygon> polygons_;
    std::vector<bool> reached_;
    std::vector<std::uint32_t> frontier_;
    double work_ = 0;
};

}  // namespace

Flooded flood_tiles(const Terrain& terrain, const TileGrid& grid, const std::vector<Vec3>& seeds,
                    std::size_t most_tiles) {
    return Flood{terrain, grid}.run(seeds, most_tiles);
}

}  // namespace murk
