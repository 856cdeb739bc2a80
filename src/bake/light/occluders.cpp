#include "bake/light/occluders.hpp"

#include <algorithm>

namespace murk {
namespace {

bool casts(const Surface& surface, std::uint32_t face, const std::vector<bool>& left_out) {
    return surface.faces[face].casts_shadow && (left_out.empty() || !left_out[face]);
}

std::vector<Triangle> casting_triangles(const Surface& surface, const std::vector<bool>& left_out) {
    std::vector<Triangle> triangles;
    for (std::uint32_t f = 0; f < surface.faces.size(); ++f) {
        if (casts(surface, f, left_out)) triangles.push_back(surface.triangle(surface.faces[f]));
    }
    return triangles;
}

int cell_at(float coordinate, Wrap wrap, int cells) {
    if (wrap == Wrap::Repeat) coordinate -= std::floor(coordinate);
    if (wrap == Wrap::Mirror) coordinate = std::abs(std::remainder(coordinate, 2.0f));
    return coordinate > 0 ? int(std::min(coordinate, 0.999f) * float(cells)) : 0;
}

}  // namespace

float Occluders::Cover::at(Vec2 uv) const {
    return solid[cell_at(uv.y, wrap_v, side) * side + cell_at(uv.x, wrap_u, side)];
}

Occluders::Cover Occluders::cover_of(const Material& material) {
    const Texture& texture = *material.frames[0];
    Cover cover{{}, material.wrap_u, material.wrap_v};
    constexpr int taps = 8, steps = Cover::side * taps;
    for (int y = 0; y < steps; ++y) {
        for (int x = 0; x < steps; ++x) {
            const Texel texel =
                texture
                    .texels[y * texture.height / steps * texture.width + x * texture.width / steps];
            if (texel != 0) cover.solid[y / taps * Cover::side + x / taps] += 1.0f / (taps * taps);
        }
    }
    return cover;
}

Occluders::Occluders(const Surface& surface, const std::vector<BakedMaterial>& materials,
                     const std::vector<bool>& left_out)
    : mesh_(casting_triangles(surface, left_out)) {
    std::vector<int> cover_numbers;
    for (const BakedMaterial& baked : materials) {
        const bool holed = baked.has_holes();
        cover_numbers.push_back(holed ? int(covers_.size()) : -1);
        if (holed) covers_.push_back(cover_of(baked.material));
    }
    for (std::uint32_t f = 0; f < surface.faces.size(); ++f) {
        const Face& face = surface.faces[f];
        if (!casts(surface, f, left_out)) continue;
        const auto uv = [&](int i) { return Vec2{surface.corner(face, i).uv}; };
        casters_.push_back({face.normal,
                            {uv(0), uv(1), uv(2)},
                            f,
                            face.object,
                            cover_numbers[face.material],
                            face.condition,
                            face.shading == Shading::None});
    }
}

void Occluders::set_two_sided(std::uint32_t face) {
    const auto found = std::ranges::lower_bound(casters_, face, {}, &Caster::face);
    if (found != casters_.end() && found->face == face) found->two_sided = true;
}

bool Occluders::tangled() const {
    constexpr std::size_t probes = 64;
    constexpr std::size_t most_overlaps = 200;
    std::size_t overlaps = 0;
    for (std::size_t i = 0; i < probes && !casters_.empty(); ++i) {
        const std::size_t caster = i * casters_.size() / probes;
        const Vec3 point = mesh_.triangles()[caster].centre() + casters_[caster].normal * 0.01f;
        mesh_.visit_triangles({point, point}, [&](std::uint32_t, const Triangle&) { ++overlaps; });
    }
    return overlaps > probes * most_overlaps;
}

/// A rug or a poster floats just over a surface, which should not go black beneath it.
bool Occluders::lies_on(std::uint32_t caster, Vec3 origin, Vec3 normal) const {
    constexpr float gap = 0.04f;
    const Vec3 facing = casters_[caster].normal;
    const float alike = glm::dot(facing, normal);
    return (casters_[caster].two_sided ? std::abs(alike) : alike) > 0.98f &&
           std::abs(glm::dot(mesh_.triangles()[caster].a - origin, facing)) < gap;
}

Vec3 Occluders::point_on(std::uint32_t caster, Vec2 weights) const {
    const Triangle& t = mesh_.triangles()[caster];
    return t.a + (t.b - t.a) * weights.x + (t.c - t.a) * weights.y;
}

float Occluders::transmission(const Ray& ray, Vec3 normal, float leaf_opacity,
                              const std::function<bool(std::uint32_t)>& is_there) const {
    constexpr float bulb_reach = 0.5f;  // metres; a glowing mesh this near a lamp is its bulb
    float passed = 1;
    const auto stops = [&](std::uint32_t number, Vec2 weights) {
        const Caster& caster = casters_[number];
        if (caster.condition != 0 && !is_there(caster.condition)) return false;
        if (lies_on(number, ray.origin, normal)) return false;
        if (caster.unlit &&
            glm::distance(ray.origin, point_on(number, weights)) > ray.length - bulb_reach) {
            return false;
        }
        if (caster.cover < 0) return true;
        const auto& [a, b, c] = caster.uvs;
        passed *= 1 - leaf_opacity *
                          covers_[caster.cover].at(a + (b - a) * weights.x + (c - a) * weights.y);
        return passed < 0.02f;
    };
    return mesh_.blocks(ray, stops) ? 0 : passed;
}

std::optional<MeshHit> Occluders::cast(const Ray& ray, Vec3 normal) const {
    return mesh_.cast_ray(ray, [&](std::uint32_t number, Vec2) {
        return casters_[number].cover < 0 && casters_[number].condition == 0 &&
               !lies_on(number, ray.origin, normal);
    });
}

std::optional<MeshHit> Occluders::face_opposite(const Ray& ray, std::uint32_t object) const {
    const float rounding = 1e-4f + largest_of(glm::abs(ray.origin)) * 4e-7f;  // metres
    return mesh_.cast_ray(ray, [&](std::uint32_t number, Vec2) {
        const Caster& caster = casters_[number];
        const float against = -glm::dot(caster.normal, ray.direction);
        const float gap = glm::dot(mesh_.triangles()[number].a - ray.origin, caster.normal);
        const bool has_back = caster.two_sided && caster.object != object;
        return (has_back ? std::abs(against) : against) > 0.98f && std::abs(gap) > rounding;
    });
}

std::vector<Crossing> Occluders::crossings(Vec3 from, Vec3 to) const {
    const Ray ray{from, normalize_or(to - from, up), glm::distance(from, to)};
    constexpr std::size_t most_crossings = 32;  // more is a heap, with no inside or outside
    std::vector<Crossing> found;
    const auto note = [&](std::uint32_t number, Vec2 weights) {
        const Caster& caster = casters_[number];
        if (caster.cover >= 0 || caster.condition != 0) return false;
        const int entering = glm::dot(caster.normal, ray.direction) < 0 ? 1 : -1;
        found.push_back({std::min(glm::distance(from, point_on(number, weights)), ray.length),
                         caster.two_sided ? 0 : entering, area_of(mesh_.triangles()[number])});
        return found.size() >= most_crossings;
    };
    static_cast<void>(mesh_.blocks(ray, note));
    std::ranges::stable_sort(found, {}, &Crossing::distance);
    // A line through an edge meets the faces on both sides of it.
    const auto twins = [](const Crossing& a, const Crossing& b) {
        return a.entering == b.entering && b.distance - a.distance < 1e-4f;
    };
    found.erase(std::unique(found.begin(), found.end(), twins), found.end());
    return found;
}

}  // namespace murk
