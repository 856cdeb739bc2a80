#include "bake/geometry/batches.hpp"
#include "bake/geometry/blocks.hpp"
#include "bake/level/steps.hpp"

namespace murk {
namespace {

struct CellContents {
    std::vector<std::uint32_t> faces, solids, billboards;
    std::uint32_t condition = always;
};

/// How often the cell's size was doubled, its place along each axis, and its condition.
using CellKey = std::array<int, 5>;
using Cells = std::map<CellKey, CellContents>;

/// What is wider than a cell goes into a coarser grid, where it loosens no small chunk's bounds.
CellKey cell_for(Vec3 centre, float width, float size, std::uint32_t condition) {
    int doublings = 0;
    for (; width > size * 1.01f; size *= 4) doublings += 2;
    const glm::ivec3 cell{glm::floor(centre / size)};
    return {doublings, cell.x, cell.y, cell.z, int(condition)};
}

/// Adds each number below `count` to that `list` of the cell for `triangle(number)`, which
/// gives a triangle and its condition.
template <class TriangleOf>
void file_triangles(Cells& cells, std::vector<std::uint32_t> CellContents::*list, std::size_t count,
                    float size, const TriangleOf& triangle) {
    using Lists = std::map<CellKey, std::vector<std::uint32_t>>;
    std::vector<Lists> blocks(count / quick_block + 1);
    parallel_blocks(count, quick_block, [&](std::size_t first, std::size_t last) {
        Lists& lists = blocks[first / quick_block];
        auto latest = lists.end();
        for (std::size_t i = first; i < last; ++i) {
            const auto [t, condition] = triangle(i);
            const CellKey key =
                cell_for(t.centre(), largest_of(t.bounds().size()), size, condition);
            if (i == first || key != latest->first) latest = lists.try_emplace(key).first;
            latest->second.push_back(std::uint32_t(i));
        }
    });
    for (const Lists& lists : blocks) {
        for (const auto& [key, numbers] : lists) {
            std::vector<std::uint32_t>& all = cells[key].*list;
            all.insert(all.end(), numbers.begin(), numbers.end());
        }
    }
}

Cells fill_cells(const FlatLevel& flat, float size) {
    Cells cells;
    const Surface& surface = flat.scenery.surface;
    const std::vector<Triangle>& solid = flat.scenery.solid.triangles;
    file_triangles(cells, &CellContents::faces, surface.faces.size(), size, [&](std::size_t i) {
        const Face& face = surface.faces[i];
        return std::pair{surface.triangle(face), face.condition};
    });
    file_triangles(cells, &CellContents::solids, solid.size(), size, [&](std::size_t i) {
        return std::pair{solid[i], always};
    });
    for (const auto& switched : flat.switched_solids) {
        const std::vector<Triangle>& triangles = switched.second.triangles;
        file_triangles(cells, &CellContents::solids, triangles.size(), size, [&](std::size_t i) {
            return std::pair{triangles[i], switched.first};
        });
    }
    for (std::uint32_t i = 0; i < flat.billboards.size(); ++i) {
        const auto& [frame, billboard] = flat.billboards[i];
        cells[cell_for(frame.position, 0, size, billboard.faces[0].condition)].billboards.push_back(
            i);
    }
    for (auto& [key, cell] : cells) cell.condition = std::uint32_t(key.back());
    return cells;
}

/// A vast, sparse level gets larger cells in place of thousands that are all but empty.
Cells choose_cells(const FlatLevel& flat, float size, std::size_t conditions) {
    constexpr std::size_t worthwhile_triangles = 32;
    // However large cells are, each condition may have one on each side of the origin.
    const std::size_t few_cells = 1024 + 8 * (conditions - 1);
    const std::size_t triangles =
        flat.scenery.surface.faces.size() + flat.scenery.solid.triangles.size();
    for (;; size *= 2) {
        Cells cells = fill_cells(flat, size);
        if (cells.size() <= std::max(few_cells, triangles / worthwhile_triangles)) return cells;
    }
}

Chunk make_chunk(const FlatLevel& flat, const CellContents& cell) {
    Chunk chunk{.condition = cell.condition};
    add_batches(chunk.mesh, flat.scenery.surface, cell.faces, flat.materials);
    chunk.solid.triangles.reserve(cell.solids.size());
    chunk.solid.surfaces.reserve(cell.solids.size());
    for (const std::uint32_t i : cell.solids) {
        const Solid& solid =
            cell.condition == always ? flat.scenery.solid : flat.switched_solids.at(cell.condition);
        chunk.solid.triangles.push_back(solid.triangles[i]);
        chunk.solid.surfaces.push_back(solid.surfaces[i]);
    }
    for (const std::uint32_t i : cell.billboards) {
        const auto& [frame, surface] = flat.billboards[i];
        chunk.billboards.push_back({frame.position});
        add_batches(chunk.billboards.back().mesh, surface, flat.materials, frame);
    }
    return chunk;
}

Aabb bounds_of(const Chunk& chunk) {
    Aabb bounds;
    for (const Batch& batch : chunk.mesh.batches) bounds.add(batch.bounds);
    for (const Triangle& triangle : chunk.solid.triangles) bounds.add(triangle.bounds());
    for (const Billboard& billboard : chunk.billboards) {
        for (const Vertex& vertex : billboard.mesh.vertices) {
            const Vec3 level = billboard.pivot + up * vertex.position.y;
            const float radius = glm::length(horizontal(vertex.position));
            bounds.add(Aabb{level, level}.grown({radius, 0, radius}));
        }
    }
    return bounds;
}

}  // namespace

void make_chunks(const FlatLevel& flat, float chunk_size, BakedLevel& baked) {
    std::vector<CellContents> cells;
    for (auto& [key, cell] : choose_cells(flat, chunk_size, baked.level.conditions.size()))
        cells.push_back(std::move(cell));
    baked.chunks.resize(cells.size());
    baked.level.chunks.resize(cells.size());
    parallel_for(cells.size(), [&](std::size_t i) {
        baked.chunks[i] = make_chunk(flat, cells[i]);
        baked.level.chunks[i] = bounds_of(baked.chunks[i]);
    });
    for (const Aabb& bounds : baked.level.chunks) baked.level.bounds.add(bounds);
}

}  // namespace murk
