#include "collide/bounce.hpp"

#include "collide/recovery.hpp"
#include "core/tick.hpp"

namespace murk {
namespace {

constexpr float bouncer_skin = 0.003f;  // metres

/// Applies an impulse along the normal, and Coulomb friction in proportion to it.
DVec3 rebound(DVec3 velocity, DVec3 normal, const BounceSettings& settings) {
    constexpr double gentlest_bounce = 1;  // m/s; below this it stays down, or it would never rest
    constexpr double parting = 1e-4;       // m/s, so that the next sweep leaves the surface
    const double closing = std::max(-glm::dot(velocity, normal), 0.0);
    const double leaving = closing > gentlest_bounce ? closing * settings.restitution : parting;
    const DVec3 along = velocity + normal * closing;
    const double speed = glm::length(along), grip = settings.friction * (closing + leaving);
    return along * (speed > grip ? 1 - grip / speed : 0) + normal * leaving;
}

}  // namespace

Bouncer bounce(Bouncer body, const BounceSettings& settings, const CollisionWorld& world) {
    constexpr int most_rebounds = 6;
    constexpr float fastest = 100, stillness = 2e-4f;  // m/s, and metres in a tick
    Probe probe{world, settings.ignore, body.centre, settings.radii + bouncer_skin};
    // Something that is larger than its place is left there, rather than squeezed out far away.
    if (!back_out(probe)) probe.centre = body.centre;

    // Half of gravity's pull before the move and half after gives the exact parabola.
    const double pull = double{settings.gravity} * tick_seconds / 2;
    DVec3 velocity = glm::clamp(body.velocity, -fastest, fastest);
    velocity.y -= pull;
    body.impact = 0;
    body.touched = no_owner;
    double seconds = tick_seconds;
    for (int i = 0; i < most_rebounds; ++i) {
        const std::optional<Touch> touch = probe.advance(velocity * seconds);
        if (!touch) break;
        seconds *= 1 - touch->fraction;
        body.impact = std::max(body.impact, static_cast<float>(-glm::dot(velocity, touch->normal)));
        body.touched = touch->owner;
        velocity = rebound(velocity, touch->normal, settings);
    }
    velocity.y -= pull;

    const Vec3 centre = probe.centre;
    const bool still =
        glm::distance(centre, body.centre) < stillness + static_cast<float>(probe.tolerance());
    body.still_ticks = still && body.touched != no_owner ? body.still_ticks + 1 : 0;
    body.centre = centre;
    body.velocity = body.is_at_rest() ? DVec3{0} : velocity;
    return body;
}

Vec3 slide_shape(const Ellipsoid& shape, Vec3 displacement, const CollisionWorld& world,
                 const Ignore& ignore) {
    Probe probe{world, ignore, shape.centre, shape.radii + bouncer_skin};
    slide_by(probe, displacement);
    return probe.centre;
}

}  // namespace murk
