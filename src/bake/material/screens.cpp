#include "bake/material/screens.hpp"

#include <algorithm>
#include <numeric>

#include "bake/material/material_baker.hpp"
#include "core/choice.hpp"

namespace murk {
namespace {

/// Empty if the properties do not say. The material's baker reports any that are wrong.
std::optional<std::string> screen_in(const Properties& properties) {
    static const Schema keys{*find_exact_key(material_keys(), "screen")};
    for (const auto& [name, value] : properties) {
        if (find_key(keys, name) != nullptr) return as_text(value);
    }
    return std::nullopt;
}

bool is_typed_as(const std::string& name, const std::string& typed) {
    return lower_case(trim(name)) == lower_case(trim(typed));
}

/// The image would be jumbled by the new UVs. A white one takes its place, so that they are kept.
void make_blank(SourceMaterial& material) {
    static const Ref<Image> blank = share(Image{"screen", 1, 1, {Rgba8{255, 255, 255}}});
    constexpr float dark_glass = 0.01f;
    if (material.image == blank) return;
    if (material.image) material.base_colour = {Vec3{dark_glass}, material.base_colour.a};
    material.image = blank;
    material.emission = {};
    material.emission_image = nullptr;
}

/// Gives each corner of each triangle a vertex of its own.
void unshare_vertices(SourcePrimitive& primitive) {
    const auto unshare = [&](auto& values) {
        if (values.empty()) return;
        const auto shared = std::exchange(values, {});
        for (const std::uint32_t index : primitive.triangles) values.push_back(shared[index]);
    };
    unshare(primitive.positions);
    unshare(primitive.normals);
    unshare(primitive.colours);
    unshare(primitive.joints);
    unshare(primitive.weights);
    for (MorphTarget& target : primitive.targets) {
        unshare(target.positions);
        unshare(target.normals);
    }
    primitive.edges.clear();
    std::iota(primitive.triangles.begin(), primitive.triangles.end(), 0U);
}

/// Groups the triangles that touch and face much the same way, as those of a bulging tube do.
std::map<std::size_t, std::vector<std::size_t>> panes_of(const std::vector<Triangle>& triangles) {
    constexpr float least_cosine = 0.8f;
    std::vector<std::size_t> groups(triangles.size());
    std::iota(groups.begin(), groups.end(), std::size_t{0});
    const auto group_of = [&](std::size_t i) {
        while (groups[i] != i) i = groups[i] = groups[groups[i]];
        return i;
    };
    const auto normal = [&](std::size_t i) { return normalize_or(triangles[i].cross(), Vec3{0}); };
    std::map<std::array<float, 3>, std::size_t> edges;  // by middle, the first triangle on each
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        const auto& [a, b, c] = triangles[i];
        for (const Vec3& sum : {a + b, b + c, c + a}) {
            if (!is_finite(sum)) continue;
            const std::size_t other = edges.try_emplace({sum.x, sum.y, sum.z}, i).first->second;
            if (glm::dot(normal(i), normal(other)) <= least_cosine) continue;
            const std::size_t joined = group_of(other);
            groups[group_of(i)] = joined;
        }
    }
    std::map<std::size_t, std::vector<std::size_t>> panes;
    for (std::size_t i = 0; i < triangles.size(); ++i) panes[group_of(i)].push_back(i);
    return panes;
}

/// The top of the picture is along whichever of the object's axes is nearest to up, so that a
/// monitor that hangs askew shows its picture askew. One that lies flat has it at Blender's +Y.
Vec3 top_of_pane(Vec3 normal, const Mat4& world) {
    const auto in_pane = [&](Vec3 direction) {
        const Vec3 unit = normalize_or(direction, Vec3{0});
        return unit - normal * glm::dot(unit, normal);
    };
    const bool lies_flat = std::abs(normal.y) > 0.99f;
    const Vec3 wanted = in_pane(lies_flat ? -Vec3{world[2]} : up);
    Vec3 top{0};
    float best = -1;
    for (int i = 0; i < 3; ++i) {
        const Vec3 axis = in_pane(Vec3{world[i]});
        if (length_squared(axis) < 0.99f) continue;
        const float likeness = glm::dot(glm::normalize(axis), wanted);
        if (std::abs(likeness) > best) top = glm::normalize(likeness < 0 ? -axis : axis);
        best = std::max(best, std::abs(likeness));
    }
    // The pane may be tilted against its object, which then has only a level axis in it, or none.
    return best > 0.7f * glm::length(wanted) ? top : normalize_or(wanted, {0, 0, -1});
}

void fit_picture(SourcePrimitive& primitive, const Mat4& world) {
    unshare_vertices(primitive);
    const auto point = [&](std::size_t i) {
        return transform_point(world, primitive.positions[i]);
    };
    std::vector<Triangle> triangles;
    for (std::size_t i = 0; i + 2 < primitive.triangles.size(); i += 3)
        triangles.push_back({point(i), point(i + 1), point(i + 2)});
    primitive.uvs.assign(primitive.positions.size(), Vec2{});
    for (const auto& [first, pane] : panes_of(triangles)) {
        Vec3 sum{0};
        for (const std::size_t i : pane) sum += triangles[i].cross();
        const Vec3 normal = normalize_or(sum, {0, 0, 1});
        const Vec3 top = top_of_pane(normal, world), right = glm::cross(top, normal);
        Vec2 low{infinity}, high{-infinity};
        for (const std::size_t i : pane) {
            for (std::size_t k = 3 * i; k < 3 * i + 3; ++k) {
                const Vec3 offset = point(k) - triangles[first].a;
                primitive.uvs[k] = {glm::dot(offset, right) * 3, -glm::dot(offset, top) * 4};
                low = glm::min(low, primitive.uvs[k]);
                high = glm::max(high, primitive.uvs[k]);
            }
        }
        // The picture covers the pane, and so loses its sides, or its top and bottom.
        const float size = std::max({high.x - low.x, high.y - low.y, 1e-6f});
        for (const std::size_t i : pane) {
            for (std::size_t k = 3 * i; k < 3 * i + 3; ++k) {
                const Vec2 uv = (primitive.uvs[k] - (low + high) / 2.0f) / size + 0.5f;
                primitive.uvs[k] = is_finite({uv, 0}) ? uv : Vec2{};
            }
        }
    }
}

}  // namespace

void fit_screens(SourceScene& scene) {
    constexpr std::size_t most_vertices = 2'000'000;
    std::vector<bool> is_screen;
    for (SourceMaterial& material : scene.materials) {
        is_screen.push_back(!screen_in(material.properties).value_or("").empty());
        if (is_screen.back()) make_blank(material);
    }
    std::size_t vertices = 0;
    for (SourceNode& node : scene.nodes) {
        if (node.mesh < 0) continue;
        std::optional<std::string> own = screen_in(node.properties);
        if (!own) own = screen_in(scene.meshes[node.mesh].properties);
        const auto shows = [&](const SourcePrimitive& primitive) {
            return own ? !own->empty() : bool{is_screen[primitive.material]};
        };
        if (std::ranges::none_of(scene.meshes[node.mesh].primitives, shows)) continue;

        // Objects that share a mesh may be scaled and turned differently.
        SourceMesh mesh = scene.meshes[node.mesh];
        for (SourcePrimitive& primitive : mesh.primitives) {
            vertices += (primitive.positions.size() + primitive.triangles.size()) *
                        (1 + primitive.targets.size());
            if (vertices > most_vertices) {
                throw ContentError{
                    {scene.file, node.line, node.name},
                    format_text("the objects with screens have over {} vertices and "
                                "corners; make each screen a simple object of its own",
                                most_vertices)};
            }
            if (!shows(primitive)) continue;
            fit_picture(primitive, node.world);
            if (!own) continue;
            SourceMaterial material = scene.materials[primitive.material];
            material.name = node.name;
            make_blank(material);
            primitive.material = static_cast<int>(scene.materials.size());
            scene.materials.push_back(std::move(material));
        }
        node.mesh = static_cast<int>(scene.meshes.size());
        scene.meshes.push_back(std::move(mesh));
    }
}

bool is_shown_on_a_screen(const SourceScene& scene, const std::string& camera) {
    const auto shows = [&](const auto& owner) {
        return is_typed_as(camera, screen_in(owner.properties).value_or(""));
    };
    return std::ranges::any_of(scene.materials, shows) || std::ranges::any_of(scene.nodes, shows) ||
           std::ranges::any_of(scene.meshes, shows);
}

void match_screen_cameras(std::vector<Material>& materials, const Level& level) {
    for (Material& material : materials) {
        if (material.screen.empty() ||
            std::ranges::count(level.cameras, material.screen, &Camera::name) > 0)
            continue;
        for (const Camera& camera : level.cameras) {
            if (is_typed_as(camera.name, material.screen)) material.screen = camera.name;
        }
    }
}

void check_screen_cameras(const std::vector<Material>& materials, const Level& level,
                          Severity severity, const std::string& file, Problems& problems) {
    for (const Material& material : materials) {
        if (material.screen.empty()) continue;
        const std::vector<std::string> names = names_among(level.cameras);
        if (std::ranges::count(names, material.screen) > 0) continue;
        problems.add({severity,
                      {file, 0, material.name},
                      format_text("'screen' names '{}', but the level '{}' has no such camera; {}",
                                  material.screen, level.name,
                                  names.empty() ? "add one" : suggest(material.screen, names))});
    }
}

}  // namespace murk
