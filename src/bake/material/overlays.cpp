#include "bake/material/overlays.hpp"

#include <algorithm>

#include "bake/geometry/blocks.hpp"

namespace murk {
namespace {

/// Metres. Across a wider gap, snapping shows what is beneath only from far off.
constexpr float widest_gap = 0.02f;

std::vector<float> areas_of_objects(const Surface& surface) {
    std::vector<float> areas;
    for (const Face& face : surface.faces) {
        if (face.object >= areas.size()) areas.resize(face.object + 1);
        areas[face.object] += area_of(surface.triangle(face));
    }
    return areas;
}

constexpr float plane_step = 1e-4f;  // metres

/// The same for both sides of a plane. Parallel planes differ by their distance, in steps.
std::int64_t plane_number(Vec3 point, Vec3 normal) {
    constexpr std::int64_t most = 2047, directions = 2 * most + 2, distances = 1 << 26;
    const glm::i64vec3 rounded{glm::round(normal * float(most))};
    const std::int64_t direction = (rounded.x * directions + rounded.y) * directions + rounded.z;
    const std::int64_t number =
        direction * distances + std::llround(glm::dot(point, normal) / plane_step);
    return direction < 0 ? -number : number;
}

/// For each face, whether no other plane in the level lies just beside its own.
std::vector<bool> lone_faces(const Surface& surface) {
    std::vector<std::int64_t> numbers(surface.faces.size());
    constexpr std::size_t block = 4096;
    parallel_each(numbers.size(), block, [&](std::size_t f) {
        numbers[f] = plane_number(surface.triangle(surface.faces[f]).a, surface.faces[f].normal);
    });
    std::vector<std::int64_t> planes, paired;
    std::ranges::unique_copy(numbers, std::back_inserter(planes));
    std::ranges::sort(planes);
    for (std::size_t i = 1; i < planes.size(); ++i) {
        const float gap = float(planes[i] - planes[i - 1]) * plane_step;
        if (gap > 0 && gap <= widest_gap + plane_step)
            paired.insert(paired.end(), {planes[i - 1], planes[i]});
    }
    std::vector<bool> is_lone(numbers.size());
    for (std::size_t f = 0; f < numbers.size(); ++f)
        is_lone[f] = !std::ranges::binary_search(paired, numbers[f]);
    return is_lone;
}

struct OverlayFinder {
    const Surface& surface;
    const Occluders& occluders;
    const std::vector<BakedMaterial>& materials;
    std::vector<float> areas = areas_of_objects(surface);

    /// `down` starts on the face.
    [[nodiscard]] Overlay overlay_along(Ray down, const Face& face) const {
        const auto under = occluders.face_opposite(down, face.object);
        if (!under) return Overlay::None;
        down.origin += down.direction * under->distance;
        return occluders.face_opposite(down, occluders.object_of(*under)) ? Overlay::Second
                                                                          : Overlay::First;
    }

    /// Tests whether the ray leaves through the other side of a slab that the face belongs to.
    [[nodiscard]] bool is_inside_slab(const Ray& ray, const Face& face) const {
        constexpr float skin = 5e-4f, thickest = 0.5f;  // metres
        const auto hit =
            occluders.cast({ray.origin + ray.direction * skin, ray.direction, thickest}, Vec3{0});
        return hit && !hit->front_face && occluders.object_of(*hit) == face.object;
    }

    [[nodiscard]] Overlay overlay_of(const Face& face) const {
        const Material& material = materials[face.material].material;
        if (material.is_decal()) return Overlay::None;
        const Vec3 middle = surface.triangle(face).centre();
        const Ray behind{middle, -face.normal, widest_gap}, ahead{middle, face.normal, widest_gap};
        // The bottom of a thick rug, seen from within, must stay behind its top.
        if (const Overlay found = overlay_along(behind, face); found != Overlay::None)
            return face.is_back && is_inside_slab(ahead, face) ? Overlay::None : found;
        if (!material.double_sided) return Overlay::None;
        // A sheet may have been turned to face its wall. The wall then faces it too, but is larger.
        const auto wall = occluders.face_opposite(ahead, face.object);
        const bool is_turned = wall && areas[face.object] < areas[occluders.object_of(*wall)] &&
                               !is_inside_slab(behind, face);
        return is_turned ? overlay_along(ahead, face) : Overlay::None;
    }
};

BakedMaterial as_overlay(BakedMaterial baked, Overlay overlay) {
    baked.material.overlay = overlay;
    for (Ref<BakedMaterial>* other : {&baked.next_layer, &baked.back}) {
        if (*other) *other = share(as_overlay(**other, overlay));
    }
    return baked;
}

void mark_unless(const std::vector<bool>& is_lone, Surface& surface, const Occluders& occluders,
                 std::vector<BakedMaterial>& materials) {
    const OverlayFinder finder{surface, occluders, materials};
    std::vector<Overlay> found(surface.faces.size());
    constexpr std::size_t block = 256;
    parallel_each(found.size(), block, [&](std::size_t f) {
        if (!is_lone[f]) found[f] = finder.overlay_of(surface.faces[f]);
    });

    std::map<std::pair<std::uint32_t, Overlay>, std::uint32_t> copies;
    for (std::size_t f = 0; f < found.size(); ++f) {
        if (found[f] == Overlay::None) continue;
        std::uint32_t& material = surface.faces[f].material;
        const auto [known, is_new] = copies.try_emplace({material, found[f]}, materials.size());
        if (is_new) materials.push_back(as_overlay(materials[material], found[f]));
        material = known->second;
    }
}

}  // namespace

void mark_overlays(Surface& surface, const Occluders& occluders,
                   std::vector<BakedMaterial>& materials) {
    mark_unless(std::vector<bool>(surface.faces.size()), surface, occluders, materials);
}

void mark_overlays(Surface& surface, std::vector<BakedMaterial>& materials) {
    const std::vector<bool> is_lone = lone_faces(surface);
    const Occluders occluders{surface, materials, is_lone};
    if (!occluders.tangled()) mark_unless(is_lone, surface, occluders, materials);
}

}  // namespace murk
