#include <algorithm>

#include "bake/light/lighting.hpp"
#include "bake/light/passes.hpp"
#include "core/groups.hpp"
#include "core/parallel.hpp"

namespace murk {
namespace {

/// Joined faces of one object. They are judged together, or a wall would come out patchy.
using Shell = std::vector<std::uint32_t>;

std::vector<Shell> double_sided_shells(const Surface& surface,
                                       const std::vector<BakedMaterial>& materials) {
    Shell faces;
    Groups groups{surface.points.size()};
    for (std::uint32_t f = 0; f < surface.faces.size(); ++f) {
        const Face& face = surface.faces[f];
        if (face.shading != Shading::Front || !materials[face.material].material.double_sided)
            continue;
        faces.push_back(f);
        groups.join(face.point(0), face.point(1));
        groups.join(face.point(0), face.point(2));
    }
    std::map<std::pair<std::uint32_t, std::uint32_t>, Shell> sorted;
    for (const std::uint32_t f : faces) {
        sorted[{surface.faces[f].object, groups.leader(surface.faces[f].point(0))}].push_back(f);
    }
    std::vector<Shell> shells;
    shells.reserve(sorted.size());
    for (auto& [key, shell] : sorted) shells.push_back(std::move(shell));
    return shells;
}

struct BackJudge {
    const Surface& surface;
    const Occluders& occluders;
    const std::vector<Light>& lights;
    const std::vector<Vec3>& eyes;
    BoxTree spaces = lit_spaces(lights);

    [[nodiscard]] bool open_towards(const RayStart& start, Vec3 direction, float distance) const {
        return glm::dot(direction, start.normal) > 0.02f &&
               !occluders.cast({start.position, direction, distance}, start.normal);
    }

    [[nodiscard]] bool is_lit_or_seen(const RayStart& start) const {
        const auto lights_it = [&](const Light& light) {
            const Illumination falling = illuminate(light, start.position);
            return light.shadows && largest_of(falling.strength) > 0 &&
                   open_towards(start, falling.towards, falling.distance);
        };
        const auto sees_it = [&](const Vec3& eye) {
            return open_towards(start, normalize_or(eye - start.position, up),
                                glm::distance(eye, start.position));
        };
        bool lit = false;
        spaces.visit([&](const Aabb& space) { return !lit && space.contains(start.position); },
                     [&](std::uint32_t index) { lit = lights_it(lights[index]); });
        return lit || std::ranges::any_of(eyes, sees_it);
    }

    /// True if it looks on to the fronts of things more than on to its own object's inside.
    [[nodiscard]] bool faces_the_level(const RayStart& start, std::uint32_t object) const {
        constexpr float gap = 0.3f;  // metres; nobody looks into less
        int balance = 0;
        for (int i = 0; i < 6; ++i) {
            const Vec3 lean = Mat3{1}[i / 2] * (i % 2 ? 0.9f : -0.9f);
            const auto hit =
                occluders.cast({start.position, glm::normalize(start.normal + lean)}, start.normal);
            if (!hit) continue;
            if (hit->front_face && hit->distance > gap) ++balance;
            if (!hit->front_face && occluders.object_of(*hit) == object) --balance;
        }
        return balance > 0;
    }

    [[nodiscard]] bool in_use(const Shell& shell) const {
        constexpr std::size_t most_judged = 48;
        constexpr float enough = 0.15f;
        const std::size_t count = std::min(shell.size(), most_judged);
        float used = 0, total = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const Face& face = surface.faces[shell[i * shell.size() / count]];
            const Triangle triangle = surface.triangle(face);
            const RayStart start{triangle.centre() - face.normal * lift_at(triangle.a),
                                 -face.normal};
            total += area_of(triangle);
            if (is_lit_or_seen(start) || faces_the_level(start, face.object))
                used += area_of(triangle);
        }
        return used > total * enough;
    }
};

}  // namespace

void add_backs(Surface& surface, std::vector<BakedMaterial>& materials, Occluders& occluders,
               const std::vector<Light>& lights, const std::vector<Vec3>& eyes) {
    std::vector<Shell> shells = double_sided_shells(surface, materials);
    const BackJudge judge{surface, occluders, lights, eyes};
    parallel_for(shells.size(), [&](std::size_t i) {
        if (!judge.in_use(shells[i])) shells[i].clear();
    });
    std::map<std::uint32_t, std::uint32_t> single_sided;
    for (const Shell& shell : shells) {
        for (const std::uint32_t f : shell) {
            std::uint32_t& material = surface.faces[f].material;
            const auto [known, is_new] = single_sided.try_emplace(material, materials.size());
            if (is_new) {
                materials.push_back(materials[material]);
                materials.back().material.double_sided = false;
            }
            material = known->second;
            surface.faces.push_back(surface.turned_over(surface.faces[f]));
            occluders.set_two_sided(f);
        }
    }
}

}  // namespace murk
