#include "collide/move.hpp"

#include "collide/footing.hpp"
#include "collide/recovery.hpp"

namespace murk {
namespace {

constexpr double tick = tick_seconds;
constexpr int most_slides = 10;
constexpr double parting_speed = 2;  // m/s at which overlapping actors edge apart
constexpr float top_speed = 1000;    // m/s; a wish or velocity past this is cut down to it

DVec3 level_part(DVec3 v) {
    return {v.x, 0, v.z};
}

DVec3 within_reason(Vec3 velocity) {
    return is_finite(velocity) ? glm::clamp(velocity, -top_speed, top_speed) : Vec3{0};
}

DVec3 centre_of(const Mover& mover, const MoveSettings& settings) {
    return DVec3{mover.position} + DVec3{0, settings.radii.y, 0};
}

Vec3 feet_of(const Probe& probe, const MoveSettings& settings) {
    return probe.centre - DVec3{0, settings.radii.y, 0};
}

/// The level velocity nearest to `wanted` that, when laid on the ramp, goes into no wall.
DVec3 slide_on_ramp(DVec3 wanted, DVec3 ramp, const Planes& walls) {
    if (walls.normals().empty()) return wanted;
    Planes lines;
    for (const DVec3& wall : walls.normals()) {
        const DVec3 across = level_part(wall - ramp * (wall.y / ramp.y));
        const double length = glm::length(across);
        if (length > 1e-9) lines.add(across / length);
    }
    return level_part(lines.slide(wanted));
}

/// Takes away the part of a level speed that a steep surface would turn into extra height.
DVec3 without_boost(DVec3 velocity, DVec3 normal) {
    const double rise = std::max(velocity.y, 0.0);
    if (normal.y <= 0 || velocity.y - normal.y * glm::dot(velocity, normal) <= rise)
        return velocity;
    const DVec3 across = level_part(normal);
    const double excess = glm::dot(velocity, across) + normal.y * rise;
    return velocity - across * (std::min(excess, 0.0) / glm::dot(across, across));
}

/// One tick's work on a mover.
class Stride {
public:
    Stride(Mover& mover, const MoveSettings& settings, const CollisionWorld& world)
        : mover_(mover),
          settings_(settings),
          probe_(world, {mover.owner, no_owner, !settings.solid}, centre_of(mover, settings),
                 settings.radii + settings.skin),
          footing_(probe_, settings),
          velocity_(within_reason(mover.velocity)) {}

    void run(MoveCommand command) {
        wish_ = level_part(within_reason(command.velocity));
        const bool jumps = command.jump && mover_.grounded;
        accelerate(mover_.grounded || command.grips);
        const double lift = std::max(2.0 * settings_.gravity * settings_.jump_height, 0.0);
        if (jumps) velocity_.y = std::sqrt(lift);
        if (velocity_.y > 0) mover_.grounded = false;
        gather();
        recover(probe_);
        level_ = probe_.bottom() + settings_.skin + mover_.foothold;
        part_from_actors();

        const double seconds_left = mover_.grounded ? tick : fly();
        if (mover_.grounded) cross_ground(seconds_left);
        write_back();
    }

private:
    void accelerate(bool grips) {
        if (!grips && wish_ == DVec3{0}) return;
        const double most =
            tick * (grips ? settings_.ground_acceleration : settings_.air_acceleration);
        const DVec3 change = wish_ - level_part(velocity_);
        const double size = glm::length(change);
        velocity_ = size <= most ? DVec3{wish_.x, velocity_.y, wish_.z}
                                 : velocity_ + change * (most / size);
    }

    [[nodiscard]] double snap_depth(double travel) const {
        return std::max(footing_.step_down(), travel * footing_.steepest_grade() + settings_.skin);
    }

    void gather() {
        const DVec3 motion = velocity_ * tick;
        const double travel = glm::length(level_part(motion));
        const double margin = travel / 2 + 0.01;
        const DVec3 below{0, mover_.grounded ? snap_depth(travel) + travel : 0, 0};
        probe_.gather(glm::min(motion, 0.0) - margin - below, glm::max(motion, 0.0) + margin);
    }

    void part_from_actors() {
        const std::optional<Touch> other = probe_.deepest_actor(settings_.skin * 2);
        if (!other) return;
        const DVec3 away = other->normal * std::min(other->depth, parting_speed * tick);
        probe_.stopped_by_actors = false;  // or those in the middle of a crowd would never part
        if (mover_.grounded) {
            walk(away, 1);
        } else {
            probe_.advance(away);
        }
        probe_.stopped_by_actors = true;
    }

    void stand_on(const Foothold& foothold) {
        mover_.grounded = true;
        mover_.ground = foothold.ground;
        level_ = foothold.level;
        used_step_ = used_step_ || foothold.on_step;
    }

    [[nodiscard]] bool wishes_into(const Touch& touch) const {
        return glm::dot(wish_, touch.normal) < 0;
    }

    /// Returns the seconds left of the tick on landing.
    double fly() {
        // Half of gravity's pull before the move and half after gives the exact parabola.
        const auto fall = [this] {
            velocity_.y = std::max(velocity_.y - settings_.gravity * tick / 2,
                                   double{-settings_.fall_speed_limit});
        };
        fall();
        const double speed_down = std::max(-velocity_.y, 0.0);
        DVec3 wanted = velocity_;
        Planes planes;
        double seconds = tick;
        for (int slides = 0; slides < most_slides; ++slides) {
            const std::optional<Touch> touch = probe_.advance(velocity_ * seconds);
            if (!touch) break;
            seconds *= 1 - touch->fraction;
            planes.add(touch->normal);
            auto foothold = footing_.on(*touch, {probe_.bottom(), false, wishes_into(*touch)});
            if (!foothold && wanted.y <= 0) foothold = footing_.wedged(planes, *touch);
            if (foothold && !(foothold->on_step && wanted.y > 0)) {
                stand_on(*foothold);
                mover_.landing_speed = static_cast<float>(speed_down);
                return seconds;
            }
            mover_.bump = touch->contact();
            wanted = without_boost(wanted, touch->normal);
            velocity_ = planes.slide(wanted);
        }
        fall();
        return 0;
    }

    /// Moves at a level velocity, rising and dipping with whatever can be stood on and sliding
    /// round the rest. Returns what is left of the velocity.
    DVec3 walk(DVec3 wanted, double seconds) {
        constexpr double no_limit = infinity;
        DVec3 ramp = mover_.ground.normal.y > 0 ? mover_.ground.normal : up;
        double ramp_top = no_limit;
        Planes walls;
        DVec3 velocity = wanted;
        for (int slides = 0; slides < most_slides && velocity != DVec3{0}; ++slides) {
            DVec3 motion = velocity * seconds;
            motion.y = -glm::dot(motion, ramp) / ramp.y;
            // The tangent at a step's rim is steep, and is no use above the step.
            const double headroom = std::max(ramp_top - probe_.bottom(), 0.0);
            const double share = motion.y > headroom ? headroom / motion.y : 1;
            const std::optional<Touch> touch = probe_.advance(motion * share);
            if (!touch && share == 1) break;
            seconds *= 1 - share * (touch ? touch->fraction : 1);

            if (!touch || (touch->normal.y < 0 && motion.y * touch->fraction > 1e-4)) {
                ramp = up;  // it may well be high enough already to pass under a lintel
                ramp_top = no_limit;
            } else if (const auto foothold = footing_.on(*touch, {level_})) {
                stand_on(*foothold);
                ramp = touch->normal;
                ramp_top = foothold->on_step ? touch->point.y : no_limit;
            } else {
                // Following the ground down may lead into a pocket that can be stepped across.
                if (motion.y < 0 && touch->normal.y > 0) ramp = up;
                walls.add(touch->normal);
                mover_.bump = touch->contact();
            }
            velocity = slide_on_ramp(wanted, ramp, walls);
        }
        return velocity;
    }

    /// Lowers the mover onto ground within `depth`, or leaves it in the air where it is.
    void settle(double depth) {
        DVec3 rest = probe_.centre;
        std::optional<Foothold> wedge;  // a last resort: its crease may start from a real floor
        DVec3 drop{0, -depth, 0};
        Planes planes;
        for (int slides = 0; slides < most_slides; ++slides) {
            const std::optional<Touch> touch = probe_.advance(planes.slide(drop));
            if (!touch) break;
            if (const auto foothold = footing_.on(*touch, {level_, true, wishes_into(*touch)})) {
                return stand_on(*foothold);
            }
            drop *= 1 - touch->fraction;
            planes.add(touch->normal);
            if (wedge) continue;
            wedge = footing_.wedged(planes, *touch);
            if (wedge) rest = probe_.centre;
        }
        probe_.centre = rest;
        mover_.grounded = false;
        if (wedge) stand_on(*wedge);
    }

    void cross_ground(double seconds) {
        const DVec3 start = probe_.centre;
        velocity_ = walk(level_part(velocity_), seconds);
        const double travel = glm::length(level_part(probe_.centre - start));
        settle(snap_depth(travel));
        const double rise = probe_.centre.y - start.y;
        const bool sudden = std::abs(rise) > travel * footing_.steepest_grade() + settings_.skin;
        if (mover_.grounded && (used_step_ || sudden)) mover_.stepped = static_cast<float>(rise);
    }

    void write_back() {
        // A mover at rest keeps its very position, so that rounding cannot walk it down a slope.
        const DVec3 shift = probe_.centre - centre_of(mover_, settings_);
        const bool rests = mover_.grounded && velocity_ == DVec3{0} &&
                           glm::dot(shift, shift) < probe_.tolerance() * probe_.tolerance();
        if (!rests) mover_.position = feet_of(probe_, settings_);
        if (rests) mover_.stepped = 0;
        mover_.velocity = velocity_;
        mover_.foothold = mover_.grounded ? static_cast<float>(level_ - mover_.position.y) : 0;
        if (!mover_.grounded) mover_.ground = {};
    }

    Mover& mover_;
    const MoveSettings& settings_;
    Probe probe_;
    Footing footing_;
    DVec3 velocity_, wish_;
    double level_ = 0;  // the height that steps are measured from
    bool used_step_ = false;
};

}  // namespace

Mover move(Mover mover, MoveCommand command, const MoveSettings& settings,
           const CollisionWorld& world) {
    mover.bump.reset();
    mover.landing_speed = 0;
    mover.stepped = 0;
    if (is_finite(mover.position)) Stride{mover, settings, world}.run(command);
    return mover;
}

Pushed push(Mover mover, Vec3 displacement, std::uint32_t pusher, const MoveSettings& settings,
            const CollisionWorld& world) {
    const DVec3 radii = settings.radii + settings.skin;
    // Riders are carried one at a time, so they must not stop each other.
    Probe carried{world, {mover.owner, pusher, true}, centre_of(mover, settings), radii};
    if (is_finite(displacement)) slide_by(carried, displacement);
    Probe shoved{world, {mover.owner, no_owner, true}, carried.centre, radii};
    const bool squeezed = !back_out(shoved);
    mover.position = feet_of(shoved, settings);
    return {mover, squeezed};
}

}  // namespace murk
