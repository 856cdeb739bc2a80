#include "frame/occluder_outline.hpp"

#include <algorithm>
#include <bit>

#include "core/simd.hpp"
#include "frame/triangle_culler.hpp"

namespace murk {
namespace {

constexpr int edge_slot_bits = 15;
static_assert(OccluderOutline::most_edges * 2 <= 1 << edge_slot_bits);

/// Two points are taken to be the same if these 64 bits are.
std::uint64_t point_key(Vec3 point) {
    const auto bits = [](float x) { return std::uint64_t{std::bit_cast<std::uint32_t>(x)}; };
    std::uint64_t key = (bits(point.x) << 32 | bits(point.y)) * 0x9e3779b97f4a7c15;
    key = (key ^ key >> 32 ^ bits(point.z)) * 0xbf58476d1ce4e5b9;
    return key ^ key >> 29;
}

/// Rounds up, into 0..limit.
int ceil_within(double x, int limit) {
    const double within = x > 0 ? x : 0, end = limit;
    return limit - static_cast<int>(end - (within < end ? within : end));
}

/// For numbers within a million of 0. SSE2 has no instruction for `floor`.
glm::dvec2 nearest_whole(glm::dvec2 point) {
    constexpr int shift = 1 << 20;
    return IVec2{point + (shift + 0.5)} - shift;
}

}  // namespace

/// An end of an edge, in pixels, with the middle of each pixel at a whole number.
struct OccluderOutline::End {
    glm::dvec2 at;
    float depth = 0;
    int row = 0;             // the first that an edge crosses on its way down from here
    int uncertain_row = -1;  // one that a renderer's rounding might put on the other side
    bool is_exact = false;   // every renderer snaps it to the same pixel, and leaves it there
};

void OccluderOutline::begin(const View& view, const LookSettings& look, float near) {
    offset_to_clip_ = view.offset_to_clip();
    picture_size_ = {look.width, look.height};
    padded_size_ = (IVec2{look.width, look.height} + tile_side - 1) / tile_side * tile_side;
    // This is a little deeper, so that what is left is drawn however the renderer's cut is rounded.
    near_ = near * 1.05f;
    warp_ = warp_for(view, look) * 0.98f;
    snaps_ = look.snap;
    edges_.reserve(most_edges);
    if (!edges_.empty()) {
        slots_.clear();
        changes_.clear();
    }
    edges_.clear();
    slots_.resize(1 << edge_slot_bits);
    changes_.resize(std::size_t(padded_size_.x + 1) * (padded_size_.y / tile_side));
}

inline float OccluderOutline::depth_of(Vec3 offset) const {
    return offset_to_clip_[0].w * offset.x + offset_to_clip_[1].w * offset.y +
           offset_to_clip_[2].w * offset.z;
}

inline void OccluderOutline::add_edge(Vec3 from, std::uint64_t from_key, Vec3 to,
                                      std::uint64_t to_key) {
    // The way back has the negative of this key, and the same slot.
    const std::uint64_t key = to_key - from_key;
    for (std::size_t slot = (from_key + to_key) >> (64 - edge_slot_bits);;
         slot = (slot + 1) % (1 << edge_slot_bits)) {
        if (slots_[slot] == 0) {
            edges_.push_back({key, from, to, 1, 0});
            slots_[slot] = static_cast<std::uint16_t>(edges_.size());
            return;
        }
        Edge& edge = edges_[slots_[slot] - 1];
        if (edge.key != key && edge.key != -key) continue;
        edge.count += edge.key == key ? 1 : -1;
        return;
    }
}

void OccluderOutline::add(const Triangle& t) {
    if (edges_.size() + 4 > most_edges) return;
    if (std::min({depth_of(t.a), depth_of(t.b), depth_of(t.c)}) < near_) return add_clipped(t);
    const std::uint64_t a = point_key(t.a), b = point_key(t.b), c = point_key(t.c);
    add_edge(t.a, a, t.b, b);
    add_edge(t.b, b, t.c, c);
    add_edge(t.c, c, t.a, a);
}

void OccluderOutline::add_clipped(const Triangle& triangle) {
    const std::array corners{triangle.a, triangle.b, triangle.c};
    std::array<Vec3, 4> kept;
    int count = 0;
    for (int i = 0; i < 3; ++i) {
        Vec3 inside = corners[i], outside = corners[(i + 1) % 3];
        const bool starts_inside = depth_of(inside) >= near_;
        if (starts_inside) kept[count++] = inside;
        if (starts_inside == (depth_of(outside) >= near_)) continue;
        // Always from the inside end, so that both triangles on the edge get the same point.
        if (!starts_inside) std::swap(inside, outside);
        const double along =
            (double{depth_of(inside)} - near_) / (double{depth_of(inside)} - depth_of(outside));
        kept[count++] = glm::mix(glm::dvec3{inside}, glm::dvec3{outside}, along);
    }
    for (int i = 0; i < count; ++i) {
        const Vec3 from = kept[i], to = kept[(i + 1) % count];
        add_edge(from, point_key(from), to, point_key(to));
    }
}

OccluderOutline::End OccluderOutline::project(Vec3 offset) const {
    const Vec4 clip = offset_to_clip_ * Vec4{offset, 1};
    const Vec2 ndc = Vec2{clip.x, -clip.y} / std::max(clip.w, near_ / 2);
    End end{glm::dvec2{(ndc * 0.5f + 0.5f) * picture_size_} - 0.5, clip.w};

    // A renderer may put this point this many pixels from where we do, before snapping.
    const bool cut = clip.w < near_ * 1.1f;
    const double error = cut || !snaps_ ? 0.25 : 0.01;
    const double y = end.at.y - (snaps_ ? 0.5 : 0);
    end.row = ceil_within(y, padded_size_.y);
    if (const int above = ceil_within(y - error, padded_size_.y);
        above != ceil_within(y + error, padded_size_.y))
        end.uncertain_row = above;

    // Further out, OpenGL cuts the edge at the side of its viewport.
    if (!snaps_ || cut || !(std::abs(ndc.x) < 3.5f && std::abs(ndc.y) < 3.5f)) return end;
    const glm::dvec2 off_middle = glm::abs(end.at - nearest_whole(end.at));
    end.is_exact = std::max(off_middle.x, off_middle.y) < 0.5 - error;
    return end;
}

inline void OccluderOutline::change_count(int x, int y, int change) {
    changes_[std::size_t(y) / tile_side * (padded_size_.x + 1) + x][unsigned(y) % tile_side] +=
        static_cast<std::uint16_t>(change);
}

void OccluderOutline::draw_edge(const Edge& edge, int count, int weight) {
    End top = project(edge.from), bottom = project(edge.to);
    if (top.row == bottom.row && top.uncertain_row < 0 && bottom.uncertain_row < 0) return;
    // The left side of a triangle runs down the picture.
    int change = count;
    if (top.row > bottom.row) {
        std::swap(top, bottom);
        change = -change;
    }

    // Each point that a renderer adds along an edge is snapped too.
    const float longest_whole = warp_ * std::min(top.depth, bottom.depth);
    const bool whole =
        warp_ == 0 || length_squared(edge.to - edge.from) < longest_whole * longest_whole;
    double margin = snaps_ ? 0.75 : 0.25;
    if (whole && top.is_exact && bottom.is_exact) {
        margin = 0;
        top.at = nearest_whole(top.at);
        bottom.at = nearest_whole(bottom.at);
    }
    const glm::dvec2 span = bottom.at - top.at;
    const bool level = std::abs(span.y) < 0.01;
    const double slope = level ? 0 : span.x / span.y;
    const double reach = margin + (level ? std::abs(span.x) : margin * std::abs(slope));
    const double left = std::min(top.at.x, bottom.at.x) - margin;
    const double right = std::max(top.at.x, bottom.at.x) + margin;

    // A pixel whose middle is exactly on the edge belongs to its right, whatever the rounding.
    const auto crossing = [&](int y, double shift) {
        const double x = top.at.x + (y - top.at.y) * slope + shift;
        return ceil_within(std::clamp(x, left, right) - 1e-6, padded_size_.x);
    };
    const double shift = change > 0 ? reach : -reach;
    for (int y = top.row; y < bottom.row; ++y) change_count(crossing(y, shift), y, change * weight);
    for (const int y : {top.uncertain_row, bottom.uncertain_row}) {
        if (y < 0) continue;
        change_count(crossing(y, -reach), y, -std::abs(change) * weight);
        change_count(crossing(y, reach), y, std::abs(change) * weight);
    }
}

MURK_INNER_LOOP bool OccluderOutline::mark_covered(std::span<float> tiles, float depth) {
    for (Edge& edge : edges_) {
        if (edge.count == edge.drawn) continue;
        if (edge.drawn != 0) draw_edge(edge, edge.drawn, -1);
        if (edge.count != 0) draw_edge(edge, edge.count, 1);
        edge.drawn = edge.count;
    }
    bool lowered = false;
    const Column* column = changes_.data();
    float* tile = tiles.data();
    for (int y = 0; y < padded_size_.y; y += tile_side, ++column) {
        // This is one less than the count, so that the top bit says whether a pixel is uncovered.
        Column count = ~Column{};
        for (int x = 0; x < padded_size_.x; x += tile_side, ++tile) {
            Column uncovered{};
#pragma GCC unroll 8
            for (int i = 0; i < tile_side; ++i, ++column) {
                count += *column;
                uncovered |= count;
            }
            const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(uncovered);
            const bool lowers =
                ((halves[0] | halves[1]) & 0x8000800080008000) == 0 && depth < *tile;
            *tile = lowers ? depth : *tile;
            lowered |= lowers;
        }
    }
    return lowered;
}

}  // namespace murk
