// Copies primitives into world space, leaving out triangles that have no area.
#include "bake/geometry/blocks.hpp"
#include "bake/level/flatten.hpp"

namespace murk {
namespace {

/// Calls `visit(indices, triangle)` for each that has an area, wound as seen from outside. `points`
/// are the primitive's positions under `world`.
template <class Visit>
void visit_world_triangles(const SourcePrimitive& primitive, const Mat4& world, const Vec3* points,
                           Visit&& visit) {
    const bool mirrored = glm::determinant(Mat3{world}) < 0;
    for (std::size_t i = 0; i + 2 < primitive.triangles.size(); i += 3) {
        std::array indices{primitive.triangles[i], primitive.triangles[i + 1],
                           primitive.triangles[i + 2]};
        if (mirrored) std::swap(indices[1], indices[2]);
        const Triangle triangle{points[indices[0]], points[indices[1]], points[indices[2]]};
        if (area_of(triangle) > 1e-12f) visit(indices, triangle);
    }
}

void place_points(const SourcePrimitive& primitive, const Mat4& world, Vec3* points) {
    for (const Vec3& position : primitive.positions) *points++ = transform_point(world, position);
}

template <class Part>
std::size_t triangles_in(std::span<const Part> parts) {
    std::size_t count = 0;
    for (const Part& part : parts) count += part.primitive->triangles.size() / 3;
    return count;
}

/// The inverse transpose up to a positive factor, which exists even for a flattened object.
Mat3 normal_matrix(const Mat4& world) {
    const Mat3 m{world};
    const Mat3 cofactors{glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1])};
    return glm::determinant(m) < 0 ? -cofactors : cofactors;
}

/// Where a part goes in a surface. Each of its points has the corner of the same number.
struct PartRange {
    std::uint32_t first_point = 0, first_face = 0, face_count = 0;
};

void fill_in(Surface& surface, const DrawnPart& part, PartRange range,
             const BakedMaterial& material) {
    const SourcePrimitive& primitive = *part.primitive;
    const Vec3 plain = material.paint(Vec3{1});
    const Mat3 turn = normal_matrix(*part.world);
    const auto corner_of = [&](std::uint32_t i) {
        return Corner{
            primitive.uvs.empty() ? glm::dvec2{} : glm::dvec2{material.fit_uv(primitive.uvs[i])},
            primitive.normals.empty() ? Vec3{0}
                                      : normalize_or(turn * primitive.normals[i], Vec3{0}),
            primitive.colours.empty() ? plain : material.paint(Vec3{primitive.colours[i]})};
    };
    // Primitives may share one long list of vertices, of which each uses a few.
    std::vector<std::uint8_t> used(primitive.positions.size());
    std::size_t next = range.first_face;
    const auto add_face = [&](const auto& indices, const Triangle& triangle) {
        Face& face = surface.faces[next++] = part.blank;
        face.normal = glm::normalize(triangle.cross());
        for (std::size_t k = 0; k < 3; ++k) {
            face.points[k] = face.corners[k] = range.first_point + indices[k];
            used[indices[k]] = 1;
        }
    };
    visit_world_triangles(primitive, *part.world, &surface.points[range.first_point], add_face);
    for (std::uint32_t i = 0; i < used.size(); ++i) {
        if (used[i]) surface.corners[range.first_point + i] = corner_of(i);
    }
}

}  // namespace

Surface surface_of(std::span<const DrawnPart> parts, const std::vector<BakedMaterial>& materials) {
    Surface surface;
    std::vector<PartRange> ranges(parts.size());
    std::uint32_t points = 0, faces = 0;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        ranges[i].first_point = points;
        points += std::uint32_t(parts[i].primitive->positions.size());
    }
    surface.points.resize(points);
    const std::size_t block = parts.size() * quick_block / (triangles_in(parts) + 1) + 1;
    parallel_each(parts.size(), block, [&](std::size_t i) {
        Vec3* own = &surface.points[ranges[i].first_point];
        place_points(*parts[i].primitive, *parts[i].world, own);
        visit_world_triangles(*parts[i].primitive, *parts[i].world, own,
                              [&](const auto&, const Triangle&) { ++ranges[i].face_count; });
    });
    for (PartRange& range : ranges) {
        range.first_face = faces;
        faces += range.face_count;
    }
    // Splitting adds more. Moving them all then would double the memory; room unused takes none.
    const std::size_t spare = faces > quick_block ? faces : 0;
    surface.corners.reserve(points + spare);
    surface.corners.resize(points);
    surface.faces.reserve(faces + spare);
    surface.faces.resize(faces);
    parallel_each(parts.size(), block, [&](std::size_t i) {
        fill_in(surface, parts[i], ranges[i], materials[parts[i].blank.material]);
    });
    return surface;
}

Solid solid_of(std::span<const SolidPart> parts) {
    Solid solid;
    solid.triangles.reserve(triangles_in(parts));
    std::vector<Vec3> points;
    for (const SolidPart& part : parts) {
        points.resize(part.primitive->positions.size());
        place_points(*part.primitive, *part.world, points.data());
        visit_world_triangles(
            *part.primitive, *part.world, points.data(),
            [&](const auto&, const Triangle& t) { solid.triangles.push_back(t); });
        solid.surfaces.resize(solid.triangles.size(), part.surface);
    }
    return solid;
}

}  // namespace murk
