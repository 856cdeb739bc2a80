#include "bake/model/shape.hpp"

namespace murk {
namespace {

template <class T>
std::vector<T> pick(const std::vector<T>& items, const std::vector<std::uint32_t>& which) {
    std::vector<T> picked;
    if (items.empty()) return picked;
    picked.reserve(which.size());
    for (const std::uint32_t index : which) picked.push_back(items[index]);
    return picked;
}

/// Sets `indices`, and returns the source vertex behind each of the shape's. Unused ones are left
/// out, and flat faces share none.
std::vector<std::uint32_t> choose_vertices(const SourcePrimitive& primitive,
                                           std::vector<std::uint32_t>& indices) {
    constexpr std::uint32_t unused = UINT32_MAX;
    std::vector<std::uint32_t> sources;
    std::vector<std::uint32_t> numbers(primitive.positions.size(), unused);
    for (const std::uint32_t source : primitive.triangles) {
        if (numbers[source] == unused || primitive.normals.empty()) {
            numbers[source] = static_cast<std::uint32_t>(sources.size());
            sources.push_back(source);
        }
        indices.push_back(numbers[source]);
    }
    return sources;
}

void add_flat_normals(ModelShape& shape) {
    for (MorphTarget& target : shape.targets) target.normals.resize(shape.vertices.size());
    for (std::size_t i = 0; i < shape.vertices.size(); i += 3) {
        ModelVertex* corners = &shape.vertices[i];
        const Triangle face{corners[0].position, corners[1].position, corners[2].position};
        const Vec3 normal = normalize_or(face.cross(), up);
        corners[0].normal = corners[1].normal = corners[2].normal = normal;
        for (MorphTarget& target : shape.targets) {
            const Vec3* moves = &target.positions[i];
            const Triangle moved{face.a + moves[0], face.b + moves[1], face.c + moves[2]};
            std::fill_n(&target.normals[i], 3, normalize_or(moved.cross(), normal) - normal);
        }
    }
}

}  // namespace

ModelShape bake_shape(const SourcePrimitive& primitive, const BakedMaterial& material) {
    ModelShape shape;
    const std::vector<std::uint32_t> sources = choose_vertices(primitive, shape.indices);
    const Rgba8 glow = to_rgba8(material.shade(Vec3{0}, Vec3{0}));
    for (const std::uint32_t i : sources) {
        const Vec3 colour = primitive.colours.empty() ? Vec3{1} : Vec3{primitive.colours[i]};
        shape.vertices.push_back(
            {primitive.positions[i], primitive.normals.empty() ? up : primitive.normals[i],
             primitive.uvs.empty() ? Vec2{0} : material.fit_uv(primitive.uvs[i]),
             to_rgba8(material.paint(colour)), glow});
        if (!primitive.joints.empty())
            shape.joints.push_back({primitive.joints[i], primitive.weights[i]});
    }
    for (const MorphTarget& target : primitive.targets) {
        shape.targets.push_back({pick(target.positions, sources), pick(target.normals, sources)});
    }
    if (primitive.normals.empty()) add_flat_normals(shape);
    return shape;
}

void turn_over(ModelShape& shape) {
    for (std::size_t i = 0; i < shape.indices.size(); i += 3)
        std::swap(shape.indices[i + 1], shape.indices[i + 2]);
    for (ModelVertex& vertex : shape.vertices) vertex.normal = -vertex.normal;
    for (MorphTarget& target : shape.targets) {
        for (Vec3& change : target.normals) change = -change;
    }
}

}  // namespace murk
