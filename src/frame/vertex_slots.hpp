#pragma once

#include <span>

#include "asset/mesh.hpp"
#include "core/simd.hpp"

namespace murk {

/// Numbers the vertices of some triangles from 0, so that each can be worked on once. They usually
/// lie together in the mesh, and the slots are then that range of it. Otherwise each corner of each
/// triangle has its own. Either way there are no more slots than indices.
class VertexSlots {
public:
    /// `indices` must not be empty.
    VertexSlots(const Mesh& mesh, std::span<const std::uint32_t> indices)
        : vertices_(mesh.vertices.data()), indices_(indices.data()) {
        using namespace simd;
        const auto size = static_cast<std::uint32_t>(indices.size());
        // The last triangle stands in for those left over from the fours.
        Ints least =
            as<Ints>(Uints{indices[0], indices[size - 3], indices[size - 2], indices[size - 1]});
        Ints most = least;
        for (std::uint32_t i = 0; i + 4 <= size; i += 4) {
            least = min(least, load<Ints>(indices_ + i));
            most = max(most, load<Ints>(indices_ + i));
        }
        first_ = static_cast<std::uint32_t>(std::min({least[0], least[1], least[2], least[3]}));
        const auto last =
            static_cast<std::uint32_t>(std::max({most[0], most[1], most[2], most[3]}));
        together_ = last - first_ < size;
        count_ = together_ ? last - first_ + 1 : size;
    }

    [[nodiscard]] std::uint32_t count() const { return count_; }
    /// `corner` is a place in the list of indices.
    [[nodiscard]] std::uint32_t of(std::uint32_t corner) const {
        return together_ ? indices_[corner] - first_ : corner;
    }
    /// Writes the slot of each of `count` corners.
    void list(std::uint32_t count, std::uint32_t* to) const {
        std::uint32_t i = 0;
        for (; together_ && i + 4 <= count; i += 4)
            simd::store(to + i, simd::load<simd::Uints>(indices_ + i) - first_);
        for (; i < count; ++i) to[i] = of(i);
    }
    [[nodiscard]] const Vertex& vertex(std::uint32_t slot) const {
        return vertices_[together_ ? first_ + slot : indices_[slot]];
    }
    /// Past the end, the last is repeated.
    [[nodiscard]] std::array<const Vertex*, 4> four_from(std::uint32_t slot) const {
        if (together_ && slot + 4 <= count_) {
            const Vertex* first = vertices_ + first_ + slot;
            return {first, first + 1, first + 2, first + 3};
        }
        const auto at = [&](std::uint32_t i) { return &vertex(std::min(slot + i, count_ - 1)); };
        return {at(0), at(1), at(2), at(3)};
    }

private:
    const Vertex* vertices_;
    const std::uint32_t* indices_;
    std::uint32_t first_ = 0;
    std::uint32_t count_ = 0;
    bool together_ = false;
};

}  // namespace murk
