// A level as it looks from straight above, for the map of a place that is out of doors.
#pragma once

#include "asset/content.hpp"

namespace murk {

class AerialView {
public:
    /// Metres from the player's path within which things are shown.
    static constexpr float reach = 16;

    struct Cell {
        float height = -infinity;  // of the highest surface
        Rgba8 colour;              // that surface's own, shaded only by its slope
        std::uint8_t shown = 0;    // 255 near the player's path, and fading to 0 at `reach`
    };

    /// It shows nothing.
    AerialView() = default;
    /// Covers what lies near `marks`, of which there is at least one. It is empty until `add`.
    explicit AerialView(std::span<const Vec3> marks);

    [[nodiscard]] bool empty() const { return cells_.empty(); }
    /// Tests whether any of the box may be shown.
    [[nodiscard]] bool touches(const Aabb& box) const;
    void add(const Mesh& mesh, std::span<const Material> materials);
    /// Call it last. It gives a dark level's colours the brightness of any other's.
    void expose();

    /// `place` is X and Z.
    [[nodiscard]] Cell at(Vec2 place) const;

private:
    void add_triangle(const std::array<Vertex, 3>& corners, const Material& material);
    /// Returns the first cell whose middle is in the box, and the last.
    [[nodiscard]] std::pair<IVec2, IVec2> cells_in(const Aabb& box) const;
    [[nodiscard]] Vec2 middle_of(int x, int y) const;

    Vec2 corner_;
    float cell_size_ = 1;  // metres
    IVec2 size_;
    std::vector<Cell> cells_;
};

}  // namespace murk
