#include "bake/navigation/tile.hpp"

#include <Recast.h>

#include <memory>

namespace murk {
namespace {

template <class T>
using RecastOwned = std::unique_ptr<T, void (*)(T*)>;

constexpr int most_corners = 6;
const std::array<IVec2, 4> tile_sides{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};  // in Recast's order

class TileBaker {
public:
    TileBaker(const Terrain& terrain, const TileGrid& grid, IVec2 place)
        : terrain_(terrain),
          grid_(grid),
          // One cell is left between the margins, so a gap needs the body's whole width.
          margin_(std::max(static_cast<int>(std::ceil(grid.body.radius / grid.cell - 0.501f)), 1)),
          border_(margin_ + 3) {
        const Vec2 corner = Vec2{place * TileGrid::cells - border_} * grid.cell;
        const Vec2 opposite = corner + static_cast<float>(width()) * grid.cell;
        box_ = {{corner.x, -infinity, corner.y}, {opposite.x, infinity, opposite.y}};
    }

    NavTile bake() {
        if (!rasterise() || !rcErodeWalkableArea(&context_, margin_, *ground_))
            return {.work = work_};
        for (const Footprint& footprint : terrain_.footprints) mark(footprint);
        return trace();
    }

private:
    [[nodiscard]] int width() const { return TileGrid::cells + 2 * border_; }

    [[nodiscard]] float cells_under(const Triangle& triangle) const {
        const Aabb bounds = triangle.bounds();
        const Vec3 size =
            (glm::min(bounds.max, box_.max) - glm::max(bounds.min, box_.min)) / grid_.cell;
        const float area = std::abs(triangle.cross().y) / (2 * grid_.cell * grid_.cell);
        return std::min(size.x * size.z, area) + size.x + size.z;
    }

    bool rasterise() {
        std::vector<Triangle> triangles;
        Aabb extent;
        terrain_.solid.visit_triangles(box_, [&](std::uint32_t /*index*/, const Triangle& found) {
            triangles.push_back(found);
            extent.add(found.bounds());
            work_ += cells_under(found);
        });
        if (triangles.empty() || work_ > NavTile::most_work) return false;
        // Not a whole number of layers, so that floors at round heights are clear of rounding.
        box_.min.y = std::floor(extent.min.y) - 0.99f;
        box_.max.y = extent.max.y + 1;
        const float layer = layer_height();
        const int climb = static_cast<int>(terrain_.step / layer + 0.01f);
        const int headroom = static_cast<int>(std::ceil(grid_.body.height / layer));

        const RecastOwned<rcHeightfield> field{rcAllocHeightfield(), rcFreeHeightField};
        if (!rcCreateHeightfield(&context_, *field, width(), width(), &box_.min.x, &box_.max.x,
                                 grid_.cell, layer))
            return false;
        const float flattest = portable::cos(glm::radians(terrain_.slope_limit)) - 1e-4f;
        for (const Triangle& t : triangles) {
            // Either side of a triangle can be stood on.
            const bool walkable = std::abs(normalize_or(t.cross(), Vec3{0}).y) >= flattest;
            rcRasterizeTriangle(&context_, &t.a.x, &t.b.x, &t.c.x,
                                walkable ? RC_WALKABLE_AREA : RC_NULL_AREA, *field, climb);
        }
        // Recast's ledge filter is left out: it breaks steep stairs, and the margin does its job.
        rcFilterLowHangingWalkableObstacles(&context_, climb, *field);
        rcFilterWalkableLowHeightSpans(&context_, headroom, *field);
        return rcBuildCompactHeightfield(&context_, headroom, climb, *field, *ground_) &&
               ground_->spanCount > 0;
    }

    void mark(const Footprint& footprint) {
        const Vec3 origin = footprint.placement.position;
        const Vec3 extent = glm::max(-footprint.box.min, footprint.box.max);
        if (!box_.grown(Vec3{extent.x + extent.y + extent.z + 1}).contains(origin)) return;
        const Aabb bounds = transform_box(footprint.placement.matrix(), footprint.box);
        if (!bounds.overlaps(box_) || doors_.size() + 1 >= RC_WALKABLE_AREA) return;
        doors_.push_back(footprint.door);
        const auto area = static_cast<unsigned char>(doors_.size());
        // Any of its own axes may be the upright one.
        const Vec3 upright = glm::abs(glm::conjugate(footprint.placement.rotation) * up);
        const int tall = upright.y >= std::max(upright.x, upright.z) ? 1
                         : upright.x > upright.z                     ? 0
                                                                     : 2;
        const int first = (tall + 1) % 3, second = (tall + 2) % 3;
        // However thin it is, it must cover two rows of cells: Recast drops a lone cell.
        const Vec3 half = footprint.box.size() / 2.0f + 1.05f * grid_.cell;
        std::array<Vec3, 4> corners;
        for (int i = 0; i < 4; ++i) {
            Vec3 corner = footprint.box.centre();
            corner[first] += i < 2 ? half[first] : -half[first];
            corner[second] += i == 0 || i == 3 ? half[second] : -half[second];
            corners[i] = footprint.placement.to_world(corner);
        }
        constexpr float gap_below = 0.6f, gap_above = 0.2f;  // metres; the floor above is not its
        rcMarkConvexPolyArea(&context_, &corners[0].x, 4, bounds.min.y - gap_below,
                             bounds.max.y - gap_above, area, *ground_);
    }

    NavTile trace() {
        constexpr int least_island = 8, least_region = 400;  // cells
        constexpr float outline_error = 1.1f;                // cells
        constexpr float height_error = 0.2f;                 // metres
        const RecastOwned<rcContourSet> contours{rcAllocContourSet(), rcFreeContourSet};
        const RecastOwned<rcPolyMesh> mesh{rcAllocPolyMesh(), rcFreePolyMesh};
        const RecastOwned<rcPolyMeshDetail> detail{rcAllocPolyMeshDetail(), rcFreePolyMeshDetail};
        const bool built =
            rcBuildDistanceField(&context_, *ground_) &&
            rcBuildRegions(&context_, *ground_, border_, least_island, least_region) &&
            rcBuildContours(&context_, *ground_, outline_error, 0, *contours) &&
            contours->nconts > 0 && rcBuildPolyMesh(&context_, *contours, most_corners, *mesh) &&
            rcBuildPolyMeshDetail(&context_, *mesh, *ground_, 8 * grid_.cell, height_error,
                                  *detail);
        NavTile tile{.work = work_};
        for (int i = 0; built && i < mesh->npolys; ++i) {
            tile.polygons.push_back(
                {.triangles = triangles_of(*detail, i), .door = door_of(mesh->areas[i])});
            add_edges(*mesh, i, tile);
        }
        for (const IVec2& outwards : {IVec2{-1, -1}, IVec2{-1, 1}, IVec2{1, -1}, IVec2{1, 1}})
            add_lone_corner(outwards, tile);
        return tile;
    }

    /// Recast drops a lone cell, but one in a corner may be all that joins two other tiles.
    void add_lone_corner(IVec2 outwards, NavTile& tile) const {
        const IVec2 place = border_ + (outwards + 1) / 2 * (TileGrid::cells - 1);
        const rcCompactCell& cell = ground_->cells[place.x + place.y * width()];
        for (int i = cell.index; i < cell.index + cell.count; ++i) {
            const auto leads = [&](int direction) {
                const int layer = rcGetCon(ground_->spans[i], direction);
                const IVec2 next = place + tile_sides[direction];
                return layer != RC_NOT_CONNECTED &&
                       ground_->areas[ground_->cells[next.x + next.y * width()].index + layer] !=
                           RC_NULL_AREA;
            };
            const int across = 1 + outwards.x, along = 2 - outwards.y;  // in `tile_sides`
            const std::size_t area = ground_->areas[i];
            if (area == RC_NULL_AREA || !leads(across) || !leads(along) || leads(across ^ 2) ||
                leads(along ^ 2))
                continue;

            // Each side runs from the corner of its own number to the next.
            std::array<Vec3, 4> corners{{{0, 0, 0}, {0, 0, 1}, {1, 0, 1}, {1, 0, 0}}};
            for (Vec3& corner : corners) {
                corner = box_.min + (corner + Vec3{place.x, ground_->spans[i].y, place.y}) *
                                        Vec3{grid_.cell, layer_height(), grid_.cell};
            }
            for (const int side : {across, along}) {
                tile.openings.push_back({static_cast<std::uint32_t>(tile.polygons.size()),
                                         tile_sides[side], corners[(side + 1) % 4], corners[side]});
            }
            tile.polygons.push_back({.triangles = {{corners[0], corners[1], corners[2]},
                                                   {corners[0], corners[2], corners[3]}},
                                     .door = door_of(area)});
        }
    }

    [[nodiscard]] std::int32_t door_of(std::size_t area) const {
        return area - 1 < doors_.size() ? doors_[area - 1] : no_door;
    }

    /// In metres. Recast has only so many, so those of a very tall tile are thicker.
    [[nodiscard]] float layer_height() const {
        return std::max(0.05f, box_.size().y / RC_SPAN_MAX_HEIGHT);
    }

    [[nodiscard]] std::vector<Triangle> triangles_of(const rcPolyMeshDetail& detail,
                                                     int polygon) const {
        const unsigned* part = &detail.meshes[4 * polygon];
        std::vector<Triangle> triangles;
        for (unsigned i = part[2]; i < part[2] + part[3]; ++i) {
            const auto corner = [&](int which) {
                const float* at = &detail.verts[3 * (part[0] + detail.tris[4 * i + which])];
                return Vec3{at[0], at[1] - layer_height(), at[2]};  // Recast lifts them by a layer
            };
            triangles.push_back({corner(0), corner(1), corner(2)});
        }
        return triangles;
    }

    static void add_edges(const rcPolyMesh& mesh, int polygon, NavTile& tile) {
        constexpr unsigned short on_side = 0x8000;
        const unsigned short* corners = &mesh.polys[2 * most_corners * polygon];
        const int count = std::find(corners, corners + most_corners, RC_MESH_NULL_IDX) - corners;
        const auto corner = [&](int which) {
            const unsigned short* at = &mesh.verts[3 * corners[which % count]];
            return Vec3{mesh.bmin[0], mesh.bmin[1], mesh.bmin[2]} +
                   Vec3{at[0], at[1], at[2]} * Vec3{mesh.cs, mesh.ch, mesh.cs};
        };
        for (int i = 0; i < count; ++i) {
            const unsigned short beyond = corners[most_corners + i];
            const Vec3 right = corner(i), left = corner(i + 1);
            if ((beyond & on_side) == 0) {
                tile.polygons.back().links.push_back({beyond, left, right});
            } else if (const std::size_t side = beyond & 0xf; side < tile_sides.size()) {
                tile.openings.push_back(
                    {static_cast<std::uint32_t>(polygon), tile_sides[side], left, right});
            }
        }
    }

    const Terrain& terrain_;
    const TileGrid& grid_;
    const int margin_;  // cells kept from walls and ledges
    const int border_;  // cells of the neighbouring tiles that are looked at
    Aabb box_;
    double work_ = 0;
    rcContext context_{false};
    RecastOwned<rcCompactHeightfield> ground_{rcAllocCompactHeightfield(),
                                              rcFreeCompactHeightfield};
    std::vector<std::int32_t> doors_;  // by Recast's area number, less one
};

}  // namespace

NavTile bake_tile(const Terrain& terrain, const TileGrid& grid, IVec2 place) {
    return TileBaker{terrain, grid, place}.bake();
}

}  // namespace murk
