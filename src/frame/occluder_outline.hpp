// Finds the parts of the picture that a set of triangles is sure to cover, once a renderer has
// subdivided, clipped and snapped them.
//
// Triangles that share an edge are drawn with no crack between them, so only the outline of the set
// matters: the edges that no other triangle runs along in the opposite direction. Along a row of
// pixels, a count goes up where the outline is entered and down where it is left, and a pixel with
// a count above zero is covered. Where an edge's place is not known to the pixel, it is entered as
// late and left as early as it could be. A gap that snapping might open thus counts as open.
#pragma once

#include <vector>

#include "asset/settings.hpp"
#include "frame/view.hpp"

namespace murk {

class OccluderOutline {
public:
    static constexpr int tile_side = 8;  // pixels
    static constexpr std::size_t most_edges = 1 << 14;

    /// Empties the set.
    void begin(const View& view, const LookSettings& look, float near);

    /// Corners are offsets from the eye, counter-clockwise as it sees them. Only what lies beyond
    /// the near plane counts. Once the set is full, more triangles are ignored.
    void add(const Triangle& triangle);

    /// Lowers to `depth` each of `tiles`, in rows from the top, that the set covers. False if none
    /// was lowered.
    bool mark_covered(std::span<float> tiles, float depth);

private:
    /// Counts for one column of a row of tiles.
    using Column = std::uint16_t __attribute__((vector_size(2 * tile_side)));

    struct Edge {
        std::uint64_t key;
        Vec3 from, to;
        int count;  // of triangles that run this way, less those that run the other
        int drawn;  // the count with which it is in `changes_`
    };
    struct End;

    [[nodiscard]] float depth_of(Vec3 offset) const;
    void add_clipped(const Triangle& triangle);
    void add_edge(Vec3 from, std::uint64_t from_key, Vec3 to, std::uint64_t to_key);
    [[nodiscard]] End project(Vec3 offset) const;
    /// A `weight` of -1 undoes the same call with 1.
    void draw_edge(const Edge& edge, int count, int weight);
    void change_count(int x, int y, int change);

    Mat4 offset_to_clip_{1};
    Vec2 picture_size_;
    IVec2 padded_size_;  // in whole tiles
    float near_ = 0;
    float warp_ = 0;
    bool snaps_ = true;
    std::vector<Edge> edges_;
    std::vector<std::uint16_t> slots_;  // a hash table of places in `edges_`, counted from 1
    std::vector<Column> changes_;       // of the count from the pixel on the left
};

}  // namespace murk
