#include "collide/recovery.hpp"

#include "collide/planes.hpp"

namespace murk {
namespace {

/// Over a floor, and not inside a solid, where every wall would be seen from behind.
bool is_habitable(const Probe& probe) {
    const auto looks_open = [&](DVec3 direction) {
        const std::optional<Hit> hit = probe.cast_ray(probe.centre, direction, infinity);
        return !hit || hit->front_face;
    };
    const std::array<DVec3, 4> round_about{{{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}};
    return probe.cast_ray(probe.centre, -up, infinity) &&
           std::ranges::any_of(round_about, looks_open);
}

/// Whether the way from `start` only leaves solids: it meets no triangle from the front. One that
/// is caught in a moving body may leave only that.
bool only_leaves(const Probe& probe, DVec3 start, const Touch& caught_in) {
    constexpr int most_faces = 8;
    const double length = glm::distance(start, probe.centre);
    if (length == 0) return false;
    const DVec3 direction = (probe.centre - start) / length;
    double gone = 0;
    for (int faces = 0; faces < most_faces; ++faces) {
        const auto hit = probe.cast_ray(start + direction * gone, direction, length - gone);
        if (!hit) return true;
        if (hit->front_face && hit->distance > 0) return false;
        if (!caught_in.fixed && hit->contact.owner != caught_in.owner) return false;
        gone += hit->distance + 2 * probe.tolerance();
    }
    return false;
}

/// Tries ever wider rings of spots: round about, slanting up and straight up.
bool dig_out(Probe& probe, DVec3 start, const Touch& caught_in) {
    constexpr int rings = 24, headings = 12;
    const double spacing = std::max({probe.radii.x, probe.radii.y, probe.radii.z}) / 8;
    DVec3 best;
    double nearest = infinity;
    for (int ring = 1; ring <= rings && nearest == infinity; ++ring) {
        for (int way = 0; way <= 2 * headings; ++way) {
            const int tier = way / headings;
            const DVec3 direction = look_direction(way * 360.0f / headings, tier * 45.0f);
            probe.centre = start + direction * (ring * spacing);
            if (probe.deepest_body(probe.radii.x / 3) || !back_out(probe)) continue;
            const double distance = glm::distance(start, probe.centre);
            if (distance < nearest && is_habitable(probe) && only_leaves(probe, start, caught_in)) {
                best = probe.centre;
                nearest = distance;
            }
        }
    }
    probe.centre = best;
    return nearest < infinity;
}

}  // namespace

std::optional<Touch> slide_by(Probe& probe, DVec3 displacement) {
    constexpr int most_touches = 10;
    Planes planes;
    std::optional<Touch> last;
    for (int touches = 0; touches < most_touches; ++touches) {
        const std::optional<Touch> touch = probe.advance(planes.slide(displacement));
        if (!touch) break;
        displacement *= 1 - touch->fraction;
        planes.add(touch->normal);
        last = touch;
    }
    return last;
}

bool back_out(Probe& probe) {
    constexpr int most_tries = 24;
    // Surfaces within about 10 degrees of facing each other pin the shape, not squirt it out.
    constexpr double least_gain = 0.03;
    Planes planes;
    for (int tries = 0; tries < most_tries; ++tries) {
        const std::optional<Touch> overlap = probe.deepest_body(probe.tolerance());
        if (!overlap) return true;
        const DVec3 way = planes.slide(overlap->normal);
        const double gain = glm::dot(way, overlap->normal);
        if (gain < least_gain) return false;
        const double amount = std::min(overlap->depth / gain, probe.radii.x / std::sqrt(gain));
        if (const std::optional<Touch> touch = probe.advance(way * amount)) {
            planes.add(touch->normal);
        } else {
            planes.clear();
        }
    }
    return false;
}

bool recover(Probe& probe) {
    const std::optional<Touch> overlap = probe.deepest_body(probe.tolerance());
    if (!overlap) return true;
    const DVec3 start = probe.centre;
    const bool freed = back_out(probe);
    // Sweeps never leave it this deep in the level, or inside a body: it must have been put there.
    const bool is_wall = overlap->normal.y < 0.7;
    const bool buried =
        overlap->depth > probe.radii.x / 16 && (overlap->fixed || !overlap->front_face);
    if (!buried || (freed && (!is_wall || is_habitable(probe)))) return freed;

    const DVec3 backed_out = probe.centre;
    if (dig_out(probe, start, *overlap)) return true;
    probe.centre = backed_out;
    return freed;
}

}  // namespace murk
