#include "asset/mesh.hpp"

namespace murk {

void measure(Batch& batch, const Mesh& mesh) {
    Aabb bounds;
    float longest_squared = 0;
    const auto corner = [&](std::size_t i) { return mesh.vertices[mesh.indices[i]].position; };
    for (std::size_t i = batch.first_index; i < batch.first_index + batch.index_count; i += 3) {
        const Triangle t{corner(i), corner(i + 1), corner(i + 2)};
        bounds.add(t.bounds());
        longest_squared = std::max({longest_squared, length_squared(t.a - t.b),
                                    length_squared(t.b - t.c), length_squared(t.c - t.a)});
    }
    batch.bounds = bounds;
    batch.longest_edge = std::sqrt(longest_squared);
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
