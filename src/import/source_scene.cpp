#include "import/source_scene.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace murk {
namespace {

template <class Visit>
void visit_world_triangles(const SourceScene& scene, Visit visit) {
    for (const SourceNode& node : scene.nodes) {
        if (node.mesh < 0) continue;
        const bool mirrored = glm::determinant(Mat3{node.world}) < 0;
        for (const SourcePrimitive& primitive : scene.meshes[node.mesh].primitives) {
            const auto corner = [&](std::size_t i) {
                return transform_point(node.world, primitive.positions[primitive.triangles[i]]);
            };
            for (std::size_t i = 0; i < primitive.triangles.size(); i += 3) {
                Triangle triangle{corner(i), corner(i + 1), corner(i + 2)};
                if (mirrored) std::swap(triangle.b, triangle.c);
                visit(node, triangle);
            }
        }
    }
}

}  // namespace

std::vector<Triangle> world_triangles(const SourceScene& scene) {
    std::vector<Triangle> triangles;
    triangles.reserve(triangle_count(scene));
    visit_world_triangles(
        scene, [&](const SourceNode&, const Triangle& triangle) { triangles.push_back(triangle); });
    return triangles;
}

std::size_t triangle_count(const SourceScene& scene) {
    std::size_t count = 0;
    for (const SourceNode& node : scene.nodes) {
        if (node.mesh < 0 || node.implied) continue;
        for (const SourcePrimitive& primitive : scene.meshes[node.mesh].primitives) {
            count += primitive.triangles.size() / 3;
        }
    }
    return count;
}

Aabb scene_bounds(const SourceScene& scene) {
    Aabb bounds;
    visit_world_triangles(scene, [&](const SourceNode& node, const Triangle& triangle) {
        if (!node.implied) bounds.add(triangle.bounds());
    });
    return bounds;
}

std::string ClipNamer::unique(const std::string& name) {
    int& uses = uses_[name];
    if (++uses == 1) return name;
    while (uses_.contains(name + "_" + std::to_string(uses))) ++uses;
    return unique(name + "_" + std::to_string(uses));
}

std::optional<std::pair<int, int>> blender_exporter_version(std::string_view generator) {
    constexpr std::string_view exporter = "Khronos glTF Blender I/O v";
    if (!generator.starts_with(exporter)) return std::nullopt;
    const auto parts = split(generator.substr(exporter.size()), '.');
    if (parts.size() < 2) return std::nullopt;
    const std::optional<double> first = parse_number(parts[0]), second = parse_number(parts[1]);
    if (!first || !second) return std::nullopt;
    return std::pair{int(std::clamp(*first, 0.0, 1e3)), int(std::clamp(*second, 0.0, 1e3))};
}

}  // namespace murk
