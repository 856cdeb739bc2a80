#include "collide/recovery.hpp"

#include "collide/planes.hpp"

namespace murk {
namespace {

/// Backs out of the deepest overlap, again and again, without going deeper into anything else.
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

bool has_floor(const Probe& probe) {
    return probe.cast_ray(probe.centre, -up, infinity).has_value();
}

/// Whether the line only ever leaves solids: it meets no triangle from the front.
bool only_leaves(const Probe& probe, DVec3 from, DVec3 direction, double length) {
    constexpr int most_faces = 8;
    double gone = 0;
    for (int faces = 0; faces < most_faces; ++faces) {
        const auto hit = probe.cast_ray(from + direction * gone, direction, length - gone);
        if (!hit) return true;
        if (hit->front_face && hit->distance > 0) return false;
        gone += hit->distance + 2 * probe.tolerance();
    }
    return false;
}

/// Tries ever farther spots: round about, then slanting up, then straight up.
bool dig_out(Probe& probe, DVec3 start) {
    constexpr int rings = 24, headings = 12;
    const double spacing = std::max({probe.radii.x, probe.radii.y, probe.radii.z}) / 8;
    for (int ring = 1; ring <= rings; ++ring) {
        for (int way = 0; way <= 2 * headings; ++way) {
            const int tier = way / headings;
            const DVec3 direction = look_direction(way * 360.0f / headings, tier * 45.0f);
            probe.centre = start + direction * (ring * spacing);
            if (probe.deepest_body(probe.radii.x / 3) || !back_out(probe) || !has_floor(probe)) {
                continue;
            }
            const double length = glm::distance(start, probe.centre);
            if (length > 0 && only_leaves(probe, start, (probe.centre - start) / length, length)) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace

bool recover(Probe& probe) {
    const std::optional<Touch> overlap = probe.deepest_body(probe.tolerance());
    if (!overlap) return true;
    const DVec3 start = probe.centre;
    const bool freed = back_out(probe);
    // Sweeps never leave it this deep in the level, so it must have been put there.
    const bool buried = overlap->fixed && overlap->depth > probe.radii.x / 16;
    if (!buried || (freed && has_floor(probe))) return freed;

    const DVec3 backed_out = probe.centre;
    if (dig_out(probe, start)) return true;
    probe.centre = backed_out;
    return freed;
}

}  // namespace murk
