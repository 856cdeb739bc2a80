#include "bake/light/lighting.hpp"

#include <algorithm>

namespace murk {
namespace {

float facing_share(Shading shading, float cosine) {
    if (shading == Shading::AllRound) return 0.65f;
    if (shading == Shading::BothSides) return 0.3f + 0.6f * std::abs(cosine);
    return std::max(cosine, 0.0f);
}

/// One of `count` directions on a spiral about `normal`, spread as a matt surface gathers light.
/// Neighbouring vertices use the same ones, so their errors do not show as noise.
Vec3 spiral_direction(Vec3 normal, int index, int count) {
    constexpr float golden_angle = 2.39996323f;
    const Vec3 across =
        normalize_or(glm::cross(normal, Vec3{0.48f, 0.6f, 0.64f}), {0.8f, 0, -0.6f});
    const float spread = (float(index) + 0.5f) / float(count);
    const float angle = golden_angle * float(index);
    const Vec3 outwards =
        across * portable::cos(angle) + glm::cross(normal, across) * portable::sin(angle);
    return outwards * std::sqrt(spread) + normal * std::sqrt(1 - spread);
}

/// One of `count` points on a sun some degrees wide, so that a far-off shadow is blurred.
Vec3 towards_sun(const Light& sun, int index, int count) {
    constexpr float radius = 0.045f;  // radians
    const Vec3 aside = spiral_direction(-sun.direction, index, count);
    return glm::normalize(-sun.direction + aside * radius);
}

}  // namespace

Lighting::Lamps Lighting::lamps_near(const Aabb& box) const {
    Lamps lamps;
    spaces_.visit([&](const Aabb& space) { return space.overlaps(box); },
                  [&](std::uint32_t index) {
                      const Light& light = level_.lights[index];
                      if (light.baked && (light.kind == LightKind::Sun ||
                                          box.distance(light.position) < light.range))
                          lamps.push_back(&light);
                  });
    std::ranges::sort(lamps);
    return lamps;
}

std::map<std::uint32_t, Lighting::Lamps> Lighting::by_condition(const Lamps& lamps) {
    std::map<std::uint32_t, Lamps> groups;
    for (const Light* lamp : lamps) groups[lamp->condition].push_back(lamp);
    return groups;
}

Vec3 Lighting::shade(const Receiver& receiver, const Lamps& lamps, int rays) const {
    const Surroundings around = surroundings(receiver, rays);
    auto [sum, terms] = indirect(receiver, around);
    for (const LightTerm& term : terms) sum += term.light;
    return display_light(sum + direct(receiver, lamps) * around.direct_share);
}

SwitchedLight Lighting::split(const Receiver& receiver, const Lamps& lamps, int rays) const {
    constexpr float unseen = 1e-4f;  // linear
    const Surroundings around = surroundings(receiver, rays);
    SwitchedLight parts = indirect(receiver, around);
    for (const auto& [condition, group] : by_condition(lamps)) {
        const Vec3 light = direct(receiver, group) * around.direct_share;
        if (condition == always) {
            parts.steady += light;
        } else if (largest_of(light) > unseen) {
            parts.terms.push_back({condition, light});
        }
    }
    return parts;
}

SwitchedLight Lighting::indirect(const Receiver& receiver, const Surroundings& around) const {
    if (level_.bounce.empty()) return {around.ambient};
    // A door's edges lie in its frame, from where no probe can be seen.
    constexpr float lift = 0.2f;  // metres
    const Vec3 point = receiver.position + receiver.normal * lift;
    const auto is_clear = [&](Vec3 direction, float length) {
        return !occluders_.cast({point, direction, length}, receiver.normal);
    };
    const ProbeMix mix{level_.bounce, point, std::cref(is_clear)};
    const auto light_with = [&](std::size_t term) {
        Irradiance light{};
        mix.add_term(0, 1, light);
        if (term > 0) mix.add_term(term, 1, light);
        return glm::max(light_facing(light, receiver.normal) * around.open_share, around.ambient);
    };
    SwitchedLight parts{light_with(0)};
    for (std::size_t term = 1; term < level_.bounce.conditions.size(); ++term)
        parts.terms.push_back({level_.bounce.conditions[term], light_with(term) - parts.steady});
    return parts;
}

Lighting::Surroundings Lighting::surroundings(const Receiver& receiver, int rays) const {
    constexpr float from_above = 0.15f;  // ceilings get twice this much less ambient than floors
    constexpr float direct_darkening = 0.5f;  // of what corners take from the ambient
    if (receiver.shading != Shading::Front) return {level_.ambient * (1 - from_above)};

    const float dark =
        rays > 0 && settings_.occlusion > 0 ? settings_.occlusion * enclosure(receiver, rays) : 0;
    const Vec3 ambient = level_.ambient * (1 - from_above + from_above * receiver.normal.y);
    return {ambient * (1 - dark), 1 - dark * direct_darkening, 1 - dark};
}

Vec3 Lighting::direct(const Receiver& receiver, const Lamps& lamps) const {
    constexpr float unnoticed = 5e-4f;
    constexpr std::size_t most_traced = 24;
    Vec3 sum{0};
    std::vector<std::pair<Vec3, const Light*>> shadowed;
    for (const Light* light : lamps) {
        const Illumination falling = illuminate(*light, receiver.position);
        const Vec3 lit = falling.strength *
                         facing_share(receiver.shading, glm::dot(receiver.normal, falling.towards));
        if (!light->shadows || !settings_.shadows) {
            sum += lit;
        } else if (largest_of(lit) >= unnoticed) {
            shadowed.emplace_back(lit, light);
        }
    }
    // In a crowd of lamps, the faint ones are taken to be as hidden as the last that were traced.
    if (shadowed.size() > most_traced) {
        // The rest keep their order, so that their sum does not depend on the standard library.
        const auto rank = [](const auto& beam) {
            return std::pair{-largest_of(beam.first), beam.second};
        };
        decltype(shadowed) sorted(most_traced);
        std::ranges::partial_sort_copy(shadowed, sorted, {}, rank, rank);
        std::erase_if(shadowed,
                      [&](const auto& beam) { return rank(beam) <= rank(sorted.back()); });
        shadowed.insert(shadowed.begin(), sorted.begin(), sorted.end());
    }
    float lately_seen = 0;
    for (std::size_t i = 0; i < shadowed.size(); ++i) {
        const float seen =
            i < most_traced ? visibility(receiver, *shadowed[i].second) : lately_seen;
        lately_seen += (seen - lately_seen) / 8;
        sum += shadowed[i].first * seen;
    }
    return sum;
}

float Lighting::visibility(const Receiver& receiver, const Light& light) const {
    const bool thin = receiver.shading != Shading::Front;
    // Scenery that comes and goes casts a shadow only if it is sure to be there when that shows.
    const auto is_there = [&](std::uint32_t caster) {
        const std::vector<Condition>& conditions = level_.conditions;
        return conditions[light.condition].implies(conditions[caster]) ||
               conditions[receiver.condition].implies(conditions[caster]);
    };
    float sum = 0, count = 0;
    const bool sun = light.kind == LightKind::Sun;
    const int starts = int(receiver.starts.size()), rays = std::max(starts, sun ? 3 : 1);
    for (int i = 0; i < rays; ++i) {
        const RayStart& start = receiver.starts[i % starts];
        Ray ray{start.position};
        if (sun) {
            ray.direction = towards_sun(light, i, rays);
        } else {
            ray.direction = normalize_or(light.position - start.position, up);
            ray.length = glm::distance(light.position, start.position) - lift_at(light.position);
        }
        Vec3 normal = start.normal;
        if (glm::dot(normal, ray.direction) < 0) {
            // On a smooth shape, a face turned from the light says nothing of what shades its
            // vertex.
            if (!thin) continue;
            normal = -normal;
            ray.origin += normal * (2 * lift_at(ray.origin));
        }
        // Light scatters among leaves, so they shade one another less than they shade the ground.
        sum += ray.length > 0
                   ? occluders_.transmission(ray, normal, thin ? 0.4f : 1, std::cref(is_there))
                   : 1;
        ++count;
    }
    return count > 0 ? sum / count : 0;
}

float Lighting::enclosure(const Receiver& receiver, int rays) const {
    constexpr float crease = 0.55f;  // a little more than is hidden where a wall meets the floor
    const float range = settings_.occlusion_range;
    float hidden = 0;
    for (int i = 0; i < rays; ++i) {
        const RayStart& start = receiver.starts[i % receiver.starts.size()];
        const Ray ray{start.position, spiral_direction(start.normal, i, rays), range};
        if (const auto hit = occluders_.cast(ray, start.normal)) {
            hidden += 1 - (hit->distance / range) * (hit->distance / range);
        }
    }
    return std::min(hidden / float(rays) / crease, 1.0f);
}

}  // namespace murk
