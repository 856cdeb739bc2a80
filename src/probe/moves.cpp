#include "probe/moves.hpp"

#include <algorithm>

#include "game/base/geometry.hpp"

namespace murk::probing {
namespace {

/// Notes what the step touched. True if that takes the player out of the level.
bool is_taken_away(const Site& site, Vec3 from, Vec3 to, MoveResult& result) {
    for (const std::uint32_t index : site.touchable) {
        const Thing& thing = site.things[index];
        if (!walks_into(thing.place, thing.box, site.settings.radii, from, to)) continue;
        if (std::ranges::find(result.touched, index) == result.touched.end())
            result.touched.push_back(index);
        if (thing.ends_move && !walks_into(thing.place, thing.box, site.settings.radii, from, from))
            return true;
    }
    return false;
}

bool dies_on_landing(const Site& site, const Mover& mover) {
    const float speed = mover.landing_speed;
    if (speed * speed <= 2 * site.settings.gravity * site.deadly_fall) return false;
    return mover.ground.owner != first_chunk_owner || !site.is_water[mover.ground.triangle];
}

/// A swimmer drifts upwards, so a stroke ends once it is slow. Keeping still ends at the top.
bool has_stopped_swimming(const Attempt& attempt, const MoveResult& result) {
    constexpr float drifting = 0.7f, still = 0.03f;  // m/s
    const float speed = glm::length(result.mover.velocity);
    return attempt.distance > 0 ? speed < drifting : speed < still && result.ticks > ticks_a_second;
}

/// Decides, tick by tick, when to jump and when to let go.
class KeyTimer {
public:
    KeyTimer(const Site& site, const Attempt& attempt, Vec3 start, bool crouched)
        : site_(site),
          attempt_(attempt),
          start_(start),
          way_(look_direction(attempt.yaw)),
          posture_{.crouched = crouched} {
        const PlayerSettings& player = site.world.settings.player;
        speed_ = attempt.run ? player.run_speed : player.walk_speed;
        holding_ = attempt.distance > 0 && speed_ > 0;
    }

    [[nodiscard]] bool holding() const { return holding_; }
    [[nodiscard]] Stance stance() const { return posture_.stance; }

    Mover step(const Mover& mover, const CollisionWorld& collision, MoveResult& result) {
        Keys& keys = result.keys;
        holding_ = holding_ && !is_done(mover, keys);
        const Vec3 wish = holding_ ? way_ * speed_ : Vec3{0};
        const Posture before = posture_;
        const auto moved = [&](bool jump) {
            Mover next = mover;
            posture_ = before;
            traverse(next, posture_, {{wish, jump}, holding_ && attempt_.crouch}, site_.traversal,
                     collision);
            return next;
        };
        Mover next = moved(false);
        const bool may_jump = attempt_.leap != Leap::Never && holding_ && mover.grounded;
        if (may_jump && (attempt_.leap == Leap::AtOnce || !next.grounded || next.bump)) {
            next = moved(true);
            keys.jump_tick = static_cast<std::int16_t>(keys.forward_ticks);
        }
        if (holding_) ++keys.forward_ticks;
        if (!next.grounded) ++air_ticks_;
        return next;
    }

private:
    [[nodiscard]] bool is_done(const Mover& mover, const Keys& keys) const {
        const float seconds = static_cast<float>(keys.forward_ticks) * tick_seconds;
        if (stance() == Stance::Swimming)
            return seconds > attempt_.distance / site_.traversal.swim_speed;
        if (stance() != Stance::Walking) return false;
        if (!mover.grounded) return air_ticks_ >= attempt_.air_ticks;
        if (air_ticks_ > 0) return true;
        if (keys.forward_ticks == 0) return false;
        const float pace = glm::length(mover.velocity);
        const float braking = pace * pace / (2 * site_.settings.ground_acceleration);
        constexpr float spare_ticks = 8, blocked_pace = 0.05f;
        const float speed = posture_.crouched
                                ? std::min(std::max(site_.traversal.crouch_speed, 0.01f), speed_)
                                : speed_;
        return glm::dot(mover.position - start_, way_) + braking >= attempt_.distance ||
               keys.forward_ticks > attempt_.distance / speed * ticks_a_second + spare_ticks ||
               (mover.bump && pace < blocked_pace);
    }

    const Site& site_;
    Attempt attempt_;
    Vec3 start_, way_;
    Posture posture_;
    float speed_ = 0;
    bool holding_ = false;
    int air_ticks_ = 0;
};

}  // namespace

MoveResult try_move(const Site& site, const CollisionWorld& collision, const Mover& start,
                    const Attempt& attempt) {
    constexpr int longest_move = 20 * ticks_a_second;
    MoveResult result{.mover = start,
                      .keys = {.yaw = attempt.yaw, .run = attempt.run, .crouch = attempt.crouch},
                      .path = site.body_at(start.position),
                      .brink = start.position,
                      .gap = start.position};
    KeyTimer timer{site, attempt, start.position, must_crouch(start, site.traversal, collision)};
    Mover& mover = result.mover;
    while (result.ticks++ < longest_move) {
        const Vec3 from = mover.position;
        mover = timer.step(mover, collision, result);
        result.path.add(site.body_at(mover.position));
        result.swims = timer.stance() == Stance::Swimming;
        result.hindered |= mover.bump || (!mover.grounded && !result.swims);
        if (mover.grounded) result.brink = mover.position;
        if (mover.position.y > result.brink.y - site.settings.radii.y) result.gap = mover.position;

        if (is_taken_away(site, from, mover.position, result) || dies_on_landing(site, mover))
            break;
        if (mover.position.y < std::min(site.level().bounds.min.y, result.brink.y) - fallen_depth) {
            // A script that waits under the level is there to catch the fall.
            const auto catches = [&](std::uint32_t thing) {
                return !site.things[thing].is(exit_kind) &&
                       !walks_into(site.things[thing].place, site.things[thing].box,
                                   site.settings.radii, start.position, start.position);
            };
            if (std::ranges::none_of(result.touched, catches))
                result.end = MoveResult::End::FellOut;
            break;
        }
        // A ladder that leads nowhere ends the move.
        if (timer.stance() == Stance::Climbing && mover.position == from) break;
        const bool stops = result.swims ? has_stopped_swimming(attempt, result)
                                        : mover.grounded && mover.velocity == Vec3{0};
        if (!timer.holding() && stops) {
            result.end = MoveResult::End::Standing;
            break;
        }
    }
    return result;
}

}  // namespace murk::probing
