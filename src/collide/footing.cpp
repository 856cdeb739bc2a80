#include "collide/footing.hpp"

namespace murk {
namespace {

// A contact nearer the waist than this is a wall, however low it is.
constexpr double least_rim_upright = 0.1;
// Metres and degrees of grace, so that a step or a slope made exactly to the limit is climbed.
constexpr double step_grace = 0.002;
constexpr float slope_grace = 0.05f;

DVec3 outwards(const Touch& touch) {
    return glm::normalize(DVec3{touch.normal.x, 0, touch.normal.z});
}

}  // namespace

Footing::Footing(const Probe& probe, const MoveSettings& settings)
    : probe_(probe),
      step_(settings.step_height + step_grace),
      least_upright_(
          portable::cos(glm::radians(std::clamp(settings.slope_limit, 0.0f, 85.0f) + slope_grace))),
      steepest_grade_(std::sqrt(1 - least_upright_ * least_upright_) / least_upright_) {}

std::optional<double> Footing::floor_under(DVec3 point, double depth) const {
    const std::optional<Hit> hit = probe_.cast_ray(point, -up, depth);
    if (!hit || !is_gentle(hit->contact.normal)) return {};
    return hit->contact.point.y;
}

/// Looks close in, for a narrow tread, and farther out, past a slanted riser.
bool Footing::has_floor_below(const Touch& rim) const {
    return floor_under(rim.point + outwards(rim) * 0.1, step_down()) ||
           floor_under(rim.point + outwards(rim) * step_, step_down());
}

/// Whether the steep surface ends below `height`: a kerb or a stone, not the foot of a hill.
bool Footing::tops_out(const Touch& touch, double height) const {
    const DVec3 from{probe_.centre.x, height, probe_.centre.z};
    const DVec3 inwards = -outwards(touch);
    const double length = glm::dot(touch.point - from, inwards) +
                          std::min((height - touch.point.y) / steepest_grade_, 2 * step_) + 0.01;
    const std::optional<Hit> hit = probe_.cast_ray(from, inwards, length);
    return !hit || is_gentle(hit->contact.normal);
}

// The contact's normal cannot tell a step from a cliff, since the ellipsoid meets both steeply. So
// a step is judged by its height above the last foothold, and by the faces that meet at its rim.
std::optional<Foothold> Footing::on(const Touch& touch, const Approach& approach) const {
    if (is_gentle(touch.normal)) return Foothold{touch.contact(), touch.point.y};
    if (touch.normal.y < least_rim_upright) return {};

    if (touch.point.y > approach.level + step_) {
        // On rising ground a step begins higher than the feet are.
        const bool near = touch.point.y < approach.level + step_ + probe_.radii.x;
        if (!approach.grounded || !near) return {};
        if (!floor_under(touch.point + outwards(touch) * 0.01, step_)) return {};
    }
    // Otherwise a mover would hang on the brink of every drop, sunk to the knees.
    if (!approach.pushing && !has_floor_below(touch)) return {};

    const Junction rim = probe_.junction_at(touch.point);
    if (rim.flattest && is_gentle(rim.flattest->normal)) {
        return Foothold{rim.flattest->contact(), touch.point.y, true};
    }
    const double highest = approach.level + step_;
    if (!approach.grounded || rim.top > highest || !tops_out(touch, highest)) return {};
    return Foothold{{touch.point, up, touch.owner, touch.triangle}, approach.level, true};
}

std::optional<Foothold> Footing::wedged(const Planes& planes, const Touch& last) const {
    if (planes.normals().size() < 2) return {};
    const DVec3 support = planes.slide(-up) + DVec3{up};
    const double strength = glm::length(support);
    if (strength < 1e-6 || !is_gentle(support / strength)) return {};
    return Foothold{{last.point, support / strength, last.owner, last.triangle}, probe_.bottom()};
}

}  // namespace murk
