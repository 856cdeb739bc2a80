#include "collide/probe.hpp"

#include <new>
#include <tuple>

namespace murk {
namespace {

/// Ties are settled by what was touched, never by which was tried first.
void keep_first(std::optional<Touch>& best, const Touch& touch) {
    const auto rank = [](const Touch& of) {
        return std::tuple{of.fraction, -of.depth,   of.owner, of.triangle,  of.normal.x,
                          of.normal.y, of.normal.z, of.fixed, of.front_face};
    };
    if (!best || rank(touch) < rank(*best)) best = touch;
}

bool holds(const Aabb& outer, const Aabb& inner) {
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && outer.min.z <= inner.min.z &&
           outer.max.x >= inner.max.x && outer.max.y >= inner.max.y && outer.max.z >= inner.max.z;
}

/// An actor and the upright cylinder round an ellipsoid.
struct CylinderPair {
    const ActorShape& actor;
    std::uint32_t owner;
    DVec3 radii;

    [[nodiscard]] double reach() const { return actor.radius + std::max(radii.x, radii.z); }
    [[nodiscard]] DVec3 gap_to(DVec3 centre) const {
        return {centre.x - actor.feet.x, 0, centre.z - actor.feet.z};
    }
    /// `aside` is the yaw of the way out when one is exactly on the other's axis.
    [[nodiscard]] std::optional<Touch> touch_at(DVec3 centre, double fraction, float aside) const {
        const double low = actor.feet.y, high = low + actor.height;
        if (centre.y + radii.y <= low || centre.y - radii.y >= high) return {};
        const double distance = glm::length(gap_to(centre));
        const DVec3 normal =
            distance > 1e-9 ? gap_to(centre) / distance : DVec3{look_direction(aside)};
        DVec3 point = DVec3{actor.feet} + normal * double{actor.radius};
        point.y = std::clamp(centre.y, low, high);
        return Touch{fraction, reach() - distance, point, normal, owner};
    }
    [[nodiscard]] std::optional<Touch> sweep(DVec3 centre, DVec3 motion) const {
        const DVec3 gap = gap_to(centre);
        const double closing = -glm::dot(gap, motion);
        const double rate_squared = motion.x * motion.x + motion.z * motion.z;
        if (closing <= 1e-5 * reach() * std::sqrt(rate_squared)) return {};
        const double room =
            closing * closing - rate_squared * (glm::dot(gap, gap) - reach() * reach());
        if (room < 0) return {};
        const double fraction = std::max(0.0, (closing - std::sqrt(room)) / rate_squared);
        if (fraction > 1) return {};
        return touch_at(centre + motion * fraction, fraction, 0);
    }
};

}  // namespace

Probe::Probe(const CollisionWorld& world, const Ignore& ignore, DVec3 start, DVec3 size)
    : centre(start),
      radii(size),
      world_(world),
      ignore_(ignore),
      origin_(start),
      scale_(1.0 / size) {}

double Probe::tolerance() const {
    const DVec3 size = glm::abs(origin_);
    return std::max(2e-4, std::max({size.x, size.y, size.z}) * 1.2e-7);
}

// Rounding to floats keeps order, so no triangle that reaches the exact box is left out.
Aabb Probe::bounds_along(DVec3 low, DVec3 high) const {
    const double width = std::max(radii.x, radii.z);
    const DVec3 reach{width, radii.y, width};
    return {centre + low - reach, centre + high + reach};
}

Probe::Candidate Probe::candidate_of(const BodyTriangle& triangle) const {
    const auto& [a, b, c] = triangle.corners;
    return {{to_unit(a), to_unit(b), to_unit(c)},
            triangle.corners.bounds(),
            triangle.owner,
            triangle.index,
            triangle.fixed};
}

Touch Probe::touch_of(const Candidate& candidate, DVec3 at, const Nearest& nearest) const {
    const DVec3 slant = nearest.direction * scale_;
    const double metres_per_unit = 1 / glm::length(slant);
    return {.depth = (1 - nearest.distance) * metres_per_unit,
            .point = at - nearest.direction * nearest.distance * radii,
            .normal = slant * metres_per_unit,
            .owner = candidate.owner,
            .triangle = candidate.triangle,
            .fixed = candidate.fixed,
            .front_face = glm::dot(nearest.direction, candidate.facet.normal) >= 0};
}

void Probe::gather(DVec3 low, DVec3 high) {
    const Aabb box = bounds_along(low, high);
    count_ = 0;
    world_.visit_triangles(box, ignore_, [&](const BodyTriangle& triangle) {
        if (count_ < slots_.size())
            new (&slots_[count_].candidate) Candidate(candidate_of(triangle));
        ++count_;
    });
    gathered_ = count_ <= slots_.size() ? box : Aabb{};
    actors_gathered_ = false;
    world_.visit_actors(box, ignore_,
                        [&](std::uint32_t, const ActorShape&) { actors_gathered_ = true; });
}

template <class Visit>
void Probe::visit_candidates(const Aabb& box, Visit&& visit) const {
    if (holds(gathered_, box)) {
        for (const Slot& slot : std::span{slots_}.first(count_)) {
            if (slot.candidate.bounds.overlaps(box)) visit(slot.candidate);
        }
        return;
    }
    world_.visit_triangles(box, ignore_, [&](const BodyTriangle& triangle) {
        if (triangle.corners.bounds().overlaps(box)) visit(candidate_of(triangle));
    });
}

std::optional<Touch> Probe::sweep(DVec3 motion) const {
    const Aabb box = bounds_along(glm::min(motion, 0.0), glm::max(motion, 0.0));
    if (!is_finite(box.min + box.max + Vec3{motion})) return {};
    const DVec3 start = to_unit(centre), way = motion * scale_;
    std::optional<Touch> first;
    visit_candidates(box, [&](const Candidate& candidate) {
        if (!candidate.facet.may_stop(start, way)) return;
        const auto hit = candidate.facet.sweep(start, way, first ? first->fraction : 1);
        if (!hit) return;
        Touch touch = touch_of(candidate, centre + motion * hit->fraction, hit->nearest);
        touch.fraction = hit->fraction;
        keep_first(first, touch);
    });
    if (!stopped_by_actors || (!actors_gathered_ && holds(gathered_, box))) return first;
    world_.visit_actors(box, ignore_, [&](std::uint32_t owner, const ActorShape& actor) {
        const auto touch = CylinderPair{actor, owner, radii}.sweep(centre, motion);
        if (touch) keep_first(first, *touch);
    });
    return first;
}

std::optional<Touch> Probe::advance(DVec3 motion) {
    std::optional<Touch> touch = sweep(motion);
    centre += motion * (touch ? touch->fraction : 1);
    return touch;
}

std::optional<Touch> Probe::deepest_body(double least_depth) const {
    const DVec3 place = to_unit(centre);
    const double near = 1 - least_depth / std::max({radii.x, radii.y, radii.z});
    std::optional<Touch> deepest;
    visit_candidates(bounds_along({}, {}), [&](const Candidate& candidate) {
        if (std::abs(candidate.facet.height_of(place)) >= near) return;
        const Nearest nearest = candidate.facet.nearest_to(place);
        if (nearest.distance >= near || nearest.direction == DVec3{0}) return;
        const Touch touch = touch_of(candidate, centre, nearest);
        if (touch.depth > least_depth) keep_first(deepest, touch);
    });
    return deepest;
}

std::optional<Touch> Probe::deepest_actor(double least_depth) const {
    const Aabb box = bounds_along({}, {});
    std::optional<Touch> deepest;
    if (!actors_gathered_ && holds(gathered_, box)) return deepest;
    world_.visit_actors(box, ignore_, [&](std::uint32_t owner, const ActorShape& actor) {
        const float aside = (ignore_.owner - owner) % 360 * 137.5f;  // a crowd fans out
        const auto touch = CylinderPair{actor, owner, radii}.touch_at(centre, 0, aside);
        if (touch && touch->depth > least_depth) keep_first(deepest, *touch);
    });
    return deepest;
}

Junction Probe::junction_at(DVec3 point) const {
    constexpr double reach = 0.002;  // metres; faces that were never welded still meet
    const DVec3 place = to_unit(point);
    Junction junction;
    visit_candidates({point - reach, point + reach}, [&](const Candidate& candidate) {
        const Facet& facet = candidate.facet;
        const Nearest nearest = facet.nearest_to(place);
        if (facet.normal == DVec3{0}) return;
        if (glm::length(nearest.direction * radii) * nearest.distance > reach) return;
        Touch face =
            touch_of(candidate, point, {facet.normal.y < 0 ? -facet.normal : facet.normal});
        face.depth = face.normal.y;  // so that the flattest ranks first
        keep_first(junction.flattest, face);
        junction.top = std::max(junction.top, double{candidate.bounds.max.y});
    });
    return junction;
}

std::optional<Hit> Probe::cast_ray(DVec3 from, DVec3 direction, double length) const {
    return world_.cast_ray({from, direction, static_cast<float>(length)},
                           {ignore_.owner, ignore_.other_owner, true});
}

}  // namespace murk
