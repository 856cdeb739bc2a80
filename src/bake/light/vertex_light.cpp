#include <algorithm>

#include "bake/geometry/blocks.hpp"
#include "bake/geometry/faces_at_points.hpp"
#include "bake/geometry/groups.hpp"
#include "bake/light/footing.hpp"
#include "bake/light/passes.hpp"

namespace murk {
namespace {

constexpr int corner_rays = 20;
constexpr std::size_t most_perches = 8;

/// One face's corner at the point being lit.
struct Wedge {
    const Face* face = nullptr;
    int index = 0;
    Vec3 normal;
    Vec3* light = nullptr;
    Ref<SwitchedLight>* switched = nullptr;  // null in a level with no conditions
    LightFooting footing;
};

bool share_an_emerging_edge(const Wedge& a, const Wedge& b) {
    for (const int i : {0, 1}) {
        for (const int k : {0, 1}) {
            if (a.footing.emerges[i] && b.footing.emerges[k] &&
                a.face->point(a.index + 1 + i) == b.face->point(b.index + 1 + k)) {
                return true;
            }
        }
    }
    return false;
}

bool lit_as_one(const Wedge& a, const Wedge& b, const Occluders& occluders) {
    constexpr float smooth = 0.995f;  // cosine of about 6 degrees
    if (a.face->shading != b.face->shading || a.face->condition != b.face->condition ||
        glm::dot(a.normal, b.normal) < smooth) {
        return false;
    }
    if (share_an_emerging_edge(a, b)) return true;
    // Over a ridge, the line between two footings would pass through the surface itself.
    const bool ridge = glm::dot(a.face->normal, b.face->normal) < 0.9f;
    if (ridge && !a.footing.buried && !b.footing.buried) return true;
    return occluders.crossings(a.footing.near, b.footing.near).empty();
}

void light_group(const std::vector<const Wedge*>& group, Vec3 point, const Lighting& lighting) {
    // Where some had to be dug out, the rest lie wholly hidden and know nothing of the light.
    const bool buried =
        std::ranges::any_of(group, [](const Wedge* w) { return w->footing.buried; });
    std::vector<const Wedge*> open = group;
    std::erase_if(open, [&](const Wedge* w) { return w->footing.buried != buried; });

    std::vector<Perch> perches;
    Vec3 normal{0}, shift{0};
    const std::size_t count = std::min(open.size(), most_perches);
    for (std::size_t i = 0; i < count; ++i) {
        const Wedge& wedge = *open[i * open.size() / count];
        perches.push_back({wedge.footing.far, wedge.face->normal});
        if (count <= 2 || i == 0) perches.push_back({wedge.footing.near, wedge.face->normal});
        normal += wedge.normal;
        if (buried) shift += (wedge.footing.near - point) / float(count);
    }
    const Receiver receiver{point + shift, normalize_or(normal, up), group[0]->face->shading,
                            perches, group[0]->face->condition};
    const Lighting::Lamps lamps = lighting.lamps_near({receiver.position, receiver.position});
    if (!lighting.has_conditions()) {
        const Vec3 light = lighting.shade(receiver, lamps, corner_rays);
        for (const Wedge* wedge : group) *wedge->light = light;
        return;
    }
    const Ref<SwitchedLight> parts = share(lighting.split(receiver, lamps, corner_rays));
    Vec3 sum = parts->steady;
    for (const LightTerm& term : parts->terms) sum += term.light;
    const Vec3 light = display_light(sum);
    for (const Wedge* wedge : group) {
        *wedge->light = light;
        if (!parts->terms.empty()) *wedge->switched = parts;
    }
}

void light_point(std::vector<Wedge> wedges, Vec3 point, const Surface& surface,
                 const Lighting& lighting) {
    constexpr std::uint32_t most_compared = 32;  // bounds the work at the hub of a great fan
    Groups groups{wedges.size()};
    for (std::uint32_t i = 0; i < wedges.size(); ++i) {
        Wedge& wedge = wedges[i];
        wedge.footing =
            FaceProbe{lighting.occluders(), surface.triangle(*wedge.face), wedge.face->normal}
                .at_corner(wedge.index);
        for (std::uint32_t k = i - std::min(i, most_compared); k < i; ++k) {
            if (groups.leader(k) != groups.leader(i) &&
                lit_as_one(wedges[k], wedge, lighting.occluders())) {
                groups.join(k, i);
            }
        }
    }
    std::map<std::uint32_t, std::vector<const Wedge*>> members;
    for (std::uint32_t i = 0; i < wedges.size(); ++i)
        members[groups.leader(i)].push_back(&wedges[i]);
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
        std::vector<Wedge> wedges;
        wedges.reserve(faces.size());
        for (std::size_t k = 0; k < faces.size(); ++k) {
            const Face& face = surface.faces[faces[k]];
            if (face.shading == Shading::None || (k > 0 && faces[k] == faces[k - 1])) continue;
            for (int i = 0; i < 3; ++i) {
                if (face.point(i) == point)
                    wedges.push_back(
                        {&face, i, surface.corner(face, i).normal, &surface.light[faces[k]][i],
                         lighting.has_conditions() ? &surface.switched[faces[k]][i] : nullptr});
            }
        }
        light_point(std::move(wedges), surface.points[point], surface, lighting);
    });
}

}  // namespace murk
