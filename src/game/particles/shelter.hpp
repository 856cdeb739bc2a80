// Where rain and snow land, and the lamps that shine on them. They fall along parallel lines, and a
// line is named by the point at which it would cross the height 0. Lines come in square tiles.
#pragma once

#include <array>

#include "game/world/world.hpp"

namespace murk {

inline constexpr int lines_a_side = 16, lines_a_tile = lines_a_side * lines_a_side;
inline constexpr float line_spacing = 0.25f, shelter_tile_side = lines_a_side * line_spacing;

struct FallLines {
    Vec2 slant;           // metres along X and Z for each metre fallen
    float clearance = 0;  // metres that a line keeps from any surface

    [[nodiscard]] Vec2 through(Vec3 point) const {
        return Vec2{point.x, point.z} + slant * point.y;
    }
    [[nodiscard]] Vec3 at_height(Vec2 line, float y) const {
        return {line.x - slant.x * y, y, line.y - slant.y * y};
    }
    [[nodiscard]] float distance(Vec2 line, Vec3 point) const {
        const Vec2 offset = line - through(point);
        const float along = glm::dot(offset, slant);
        return std::sqrt(std::max(
            glm::dot(offset, offset) - along * along / (1 + glm::dot(slant, slant)), 0.0f));
    }
};

struct Landing {
    float height = -infinity;
    bool is_level = false;  // enough for a splash
};

/// A cache of tiles. What it answers depends only on the World, and never on earlier frames.
class Shelter {
public:
    Shelter();

    /// Lists what can stop these lines in this frame.
    void begin(const World& world, float fraction, const FallLines& lines);
    /// Chooses the tile that the calls below are about.
    void enter(IVec2 cell);

    [[nodiscard]] Vec2 line(int index) const {
        return Vec2{tile_->cell} * shelter_tile_side + places_[index];
    }
    [[nodiscard]] Landing landing(int index) const { return tile_->with_movers[index]; }
    /// Returns the linear light of the baked lamps at a point on a line.
    Vec3 lamplight(int index, Vec3 point);

private:
    using Landings = std::array<Landing, lines_a_tile>;

    /// The lines that pass through a box.
    struct Span {
        Vec2 low, high;
    };
    struct Cover {
        Span span;
        const Mesh* mesh;
        const CollisionMesh* solid;
        std::uint32_t chunk;
        std::optional<Placement> place;  // only of what moves
    };
    struct Tile {
        IVec2 cell;
        std::uint64_t key = 0;  // a hash of the lines, and of the chunks near it
        std::uint64_t last_used = 0;
        Landings landings;  // on the chunks alone
        Landings with_movers;
        std::uint64_t movers_key = 0;          // a hash of what moves near it, and of where that is
        std::array<std::uint32_t, 8> lamps{};  // the strongest, into Level::lights
        std::size_t lamp_count = 0;
        /// By line, a bit for each lamp: whether its shadow has been tested, and whether it is lit.
        std::array<std::uint8_t, lines_a_tile> tested{}, lit{};
    };

    [[nodiscard]] Span span_of(const Aabb& box) const;
    [[nodiscard]] bool is_near(const Span& span, float metres) const;
    void land_on(const Cover& cover, Landings& landings) const;
    void land_on(const Triangle& triangle, Landings& landings) const;
    void choose_lamps();

    const World* world_ = nullptr;
    FallLines lines_;
    std::array<Vec2, lines_a_tile> places_;  // of the lines, from a tile's corner
    std::vector<Cover> covers_;
    std::vector<Tile> tiles_;
    std::uint64_t uses_ = 0;
    Vec2 corner_;
    Tile* tile_ = nullptr;
};

}  // namespace murk
