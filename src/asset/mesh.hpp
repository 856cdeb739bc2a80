#pragma once

#include <glm/ext/vector_int4_sized.hpp>

#include "core/colour.hpp"
#include "core/serial.hpp"

namespace murk {

/// A unit vector times 127.
using PackedNormal = glm::i8vec4;

inline PackedNormal pack_normal(Vec3 normal) {
    return PackedNormal{glm::ivec3{normal * 127.0f}, 0};
}

/// Colours are the console's: see Material::neutral.
struct Vertex {
    Vec3 position;
    Vec2 uv;       // origin at the top left
    Rgba8 colour;  // paint times light
    Rgba8 paint;   // what moving lights multiply; black where they should not show
    PackedNormal normal;
};

static_assert(sizeof(Vertex) == 32);
template <>
inline constexpr bool is_raw_data<Vertex> = true;

/// Neighbouring triangles of one material, culled as one.
struct Batch {
    std::uint32_t material = 0;
    std::uint32_t first_index = 0;
    std::uint32_t index_count = 0;
    Aabb bounds;
    float longest_edge = 0;  // metres; decides how near the eye must be for tessellation
};

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;  // three a triangle, counter-clockwise from the front
    std::vector<Batch> batches;
};

/// Sets the batch's bounds and longest edge from its triangles.
void measure(Batch& batch, const Mesh& mesh);

void validate(const Mesh& mesh, std::size_t material_count);

}  // namespace murk
