#include <algorithm>

#include "bake/geometry/blocks.hpp"
#include "bake/geometry/faces_at_points.hpp"
#include "bake/light/face_probe.hpp"
#include "bake/light/passes.hpp"
#include "core/groups.hpp"

namespace murk {
namespace {

constexpr int corner_rays = 20;
constexpr std::size_t most_starts = 8;

/// One face's corner at the point being lit.
struct FaceCorner {
    const Face* face = nullptr;
    int index = 0;
    Vec3 normal;
    Vec3* light = nullptr;
    Ref<SwitchedLight>* switched = nullptr;  // null in a level with no conditions
    SamplePoints samples;
};

bool share_an_emerging_edge(const FaceCorner& a, const FaceCorner& b) {
    for (const int i : {0, 1}) {
        for (const int k : {0, 1}) {
            if (a.samples.emerges[i] && b.samples.emerges[k] &&
                a.face->point(a.index + 1 + i) == b.face->point(b.index + 1 + k)) {
                return true;
            }
        }
    }
    return false;
}

bool lit_as_one(const FaceCorner& a, const FaceCorner& b, const Occluders& occluders) {
    constexpr float smooth = 0.995f;  // cosine of about 6 degrees
    if (a.face->shading != b.face->shading || a.face->condition != b.face->condition ||
        glm::dot(a.normal, b.normal) < smooth) {
        return false;
    }
    if (share_an_emerging_edge(a, b)) return true;
    // Over a ridge, the line between two sample points would pass through the surface itself.
    const bool ridge = glm::dot(a.face->normal, b.face->normal) < 0.9f;
    if (ridge && !a.samples.buried && !b.samples.buried) return true;
    return occluders.crossings(a.samples.near, b.samples.near).empty();
}

void light_group(const std::vector<const FaceCorner*>& group, Vec3 point,
                 const Lighting& lighting) {
    // Where some had to be dug out, the rest lie wholly hidden and know nothing of the light.
    const bool buried =
        std::ranges::any_of(group, [](const FaceCorner* w) { return w->samples.buried; });
    std::vector<const FaceCorner*> open = group;
    std::erase_if(open, [&](const FaceCorner* w) { return w->samples.buried != buried; });

    std::vector<RayStart> starts;
    Vec3 normal{0}, shift{0};
    const std::size_t count = std::min(open.size(), most_starts);
    for (std::size_t i = 0; i < count; ++i) {
        const FaceCorner& corner = *open[i * open.size() / count];
        starts.push_back({corner.samples.far, corner.face->normal});
        if (count <= 2 || i == 0) starts.push_back({corner.samples.near, corner.face->normal});
        normal += corner.normal;
        if (buried) shift += (corner.samples.near - point) / float(count);
    }
    const Receiver receiver{point + shift, normalize_or(normal, up), group[0]->face->shading,
                            starts, group[0]->face->condition};
    const Lighting::Lamps lamps = lighting.lamps_near({receiver.position, receiver.position});
    if (!lighting.has_conditions()) {
        const Vec3 light = lighting.shade(receiver, lamps, corner_rays);
        for (const FaceCorner* corner : group) *corner->light = light;
        return;
    }
    const Ref<SwitchedLight> parts = share(lighting.split(receiver, lamps, corner_rays));
    Vec3 sum = parts->steady;
    for (const LightTerm& term : parts->terms) sum += term.light;
    const Vec3 light = display_light(sum);
    for (const FaceCorner* corner : group) {
        *corner->light = light;
        if (!parts->terms.empty()) *corner->switched = parts;
    }
}

void light_point(std::vector<FaceCorner> corners, Vec3 point, const Surface& surface,
                 const Lighting& lighting) {
    constexpr std::uint32_t most_compared = 32;  // bounds the work at the hub of a great fan
    Groups groups{corners.size()};
    for (std::uint32_t i = 0; i < corners.size(); ++i) {
        FaceCorner& corner = corners[i];
        corner.samples =
            FaceProbe{lighting.occluders(), surface.triangle(*corner.face), corner.face->normal}
                .at_corner(corner.index);
        for (std::uint32_t k = i - std::min(i, most_compared); k < i; ++k) {
            if (groups.leader(k) != groups.leader(i) &&
                lit_as_one(corners[k], corner, lighting.occluders())) {
                groups.join(k, i);
            }
        }
    }
    std::map<std::uint32_t, std::vector<const FaceCorner*>> members;
    for (std::uint32_t i = 0; i < corners.size(); ++i)
        members[groups.leader(i)].push_back(&corners[i]);
    for (const auto& [leader, group] : members) light_group(group, point, lighting);
}

}  // namespace

void light_vertices(Surface& surface, const Lighting& lighting) {
    const FacesAtPoints faces_at{surface};
    surface.light.assign(surface.faces.size(), {Vec3{1}, Vec3{1}, Vec3{1}});
    surface.switched.assign(lighting.has_conditions() ? surface.faces.size() : 0, {});
    constexpr std::size_t block = 64;
    parallel_each(surface.points.size(), block, [&](std::size_t point) {
        const std::span<const std::uint32_t> faces = faces_at[point];
        std::vector<FaceCorner> corners;
        corners.reserve(faces.size());
        for (std::size_t k = 0; k < faces.size(); ++k) {
            const Face& face = surface.faces[faces[k]];
            if (face.shading == Shading::None || (k > 0 && faces[k] == faces[k - 1])) continue;
            for (int i = 0; i < 3; ++i) {
                if (face.point(i) == point)
                    corners.push_back(
                        {&face, i, surface.corner(face, i).normal, &surface.light[faces[k]][i],
                         lighting.has_conditions() ? &surface.switched[faces[k]][i] : nullptr});
            }
        }
        light_point(std::move(corners), surface.points[point], surface, lighting);
    });
}

}  // namespace murk
