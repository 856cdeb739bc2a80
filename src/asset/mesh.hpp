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

/// What the lamps of one condition give a vertex while they are on.
struct LightTerm {
    std::uint32_t condition = 0;  // into Level::conditions
    Vec3 light;                   // linear
};

/// A vertex that lamps with a condition shine on. Its baked colour has them all on.
struct SwitchedVertex {
    std::uint32_t vertex = 0;
    std::uint32_t term_count = 0;  // Its terms follow those of the one before.
    Vec3 steady;                   // linear light from everything else
    Rgba8 glow;                    // its colour with no light at all
};

static_assert(sizeof(LightTerm) == 16 && sizeof(SwitchedVertex) == 24);
template <>
inline constexpr bool is_raw_data<LightTerm> = true;
template <>
inline constexpr bool is_raw_data<SwitchedVertex> = true;

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;  // three a triangle, counter-clockwise from the front
    std::vector<Batch> batches;
    std::vector<SwitchedVertex> switched;
    std::vector<LightTerm> terms;
};

/// Too bright a colour keeps its hue, where clipping each channel would bleach it.
inline Rgba8 fit_colour(Vec3 colour) {
    return to_rgba8(colour * (255 / std::max({colour.r, colour.g, colour.b, 255.0f})));
}

/// Sets the batch's bounds and longest edge from its triangles.
void measure(Batch& batch, const Mesh& mesh);

void validate(const Mesh& mesh, std::size_t material_count);

}  // namespace murk
