// Decides which of a frame's triangles are drawn, how, and in what order.
#pragma once

#include "frame/frame.hpp"
#include "frame/triangle_sieve.hpp"

namespace murk {

/// A run of the list's triangles.
struct Draw {
    const Material* material = nullptr;
    std::uint32_t first_index = 0;
    std::uint32_t index_count = 0;
    bool near = false;  // must be clipped, and perhaps subdivided, before it is snapped
};

/// Points to the materials of the frame that it was planned from.
class DrawList {
public:
    Mesh mesh;  // with no batches
    std::vector<Draw> sky;
    std::vector<Draw> opaque;    // by material, the nearest first
    std::vector<Draw> blended;   // far to near
    std::vector<Draw> foremost;  // last, with depth of their own

    void clear();
    void plan(const Frame& frame);
    [[nodiscard]] std::size_t triangle_count() const { return mesh.indices.size() / 3; }
    [[nodiscard]] std::size_t draw_count() const {
        return sky.size() + opaque.size() + blended.size() + foremost.size();
    }

private:
    /// A batch that may be seen.
    struct Piece {
        const Mesh* mesh;
        const Batch* batch;
        const Material* material;
        float distance = 0;
        std::size_t order = 0;  // breaks ties in the same way on every run
        std::size_t material_rank = 0;
    };

    void plan_sky(const Frame& frame);
    void plan_foremost(const MovingMesh& layer);
    void gather(const Frame& frame);
    void sort_pieces();
    void add_run(std::span<const Piece> run, std::vector<Draw>& draws);

    TriangleSieve sieve_;
    std::vector<Piece> pieces_;
    std::vector<const Material*> ranked_;
    std::vector<std::uint32_t> near_indices_;
};

}  // namespace murk
