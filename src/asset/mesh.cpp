#include "asset/mesh.hpp"

#include "core/simd.hpp"

namespace murk {

// Every actor is measured in every frame, so this keeps to vector registers.
[[gnu::flatten]] void measure(Batch& batch, const Mesh& mesh) {
    using namespace simd;
    const Vertex* const vertices = mesh.vertices.data();
    const std::uint32_t* index = mesh.indices.data() + batch.first_index;
    Floats low = floats(infinity), high = -low, longest_squared{};
    for (const std::uint32_t* end = index + batch.index_count; index < end; index += 3) {
        // The fourth lane is whatever follows the position, and is never used.
        const auto a = load<Floats>(vertices + index[0]), b = load<Floats>(vertices + index[1]),
                   c = load<Floats>(vertices + index[2]);
        low = simd::min(simd::min(c, b), simd::min(a, low));
        high = simd::max(simd::max(c, b), simd::max(a, high));
        const Floats ab = (a - b) * (a - b), bc = (b - c) * (b - c), ca = (c - a) * (c - a);
        const Floats xy = __builtin_shufflevector(ab, bc, 0, 4, 1, 5);
        const Floats zw = __builtin_shufflevector(ab, bc, 2, 6, 3, 7);
        const Floats squared = __builtin_shufflevector(xy, ca, 0, 1, 4, 4) +
                               __builtin_shufflevector(xy, ca, 2, 3, 5, 5) +
                               __builtin_shufflevector(zw, ca, 0, 1, 6, 6);
        longest_squared = simd::max(squared, longest_squared);
    }
    batch.bounds = {{low[0], low[1], low[2]}, {high[0], high[1], high[2]}};
    batch.longest_edge =
        std::sqrt(std::max({longest_squared[0], longest_squared[1], longest_squared[2]}));
}

void validate(const Mesh& mesh, std::size_t material_count) {
    for (const Vertex& vertex : mesh.vertices) {
        require(is_finite(vertex.position), "a vertex is not a number");
    }
    for (const std::uint32_t index : mesh.indices) {
        require(index < mesh.vertices.size(), "a triangle names a missing vertex");
    }
    for (const Batch& batch : mesh.batches) {
        require(batch.material < material_count, "a batch names a missing material");
        require(batch.index_count % 3 == 0 &&
                    std::size_t{batch.first_index} + batch.index_count <= mesh.indices.size(),
                "a batch names missing triangles");
    }
}

}  // namespace murk
