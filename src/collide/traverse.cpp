#include "collide/traverse.hpp"

#include "collide/recovery.hpp"

namespace murk {
namespace {

// These are depths of water at the feet, as shares of the standing height.
constexpr float wading_depth = 0.68f, swimming_depth = 0.72f, floating_depth = 0.78f;

constexpr float steep_look = -50;  // degrees of pitch below which forward climbs down

/// One tick's work on a body that can do more than walk.
class Traversal {
public:
    Traversal(Mover& mover, Posture& posture, const TraverseCommand& command,
              const TraverseSettings& settings, const CollisionWorld& world)
        : mover_(mover),
          posture_(posture),
          command_(command),
          settings_(settings),
          world_(world),
          heading_(normalize_or(horizontal(command.walk.velocity), Vec3{0})) {}

    void run() {
        // A body that has just been put somewhere is neither on the ground nor moving.
        if (posture_.stance == Stance::Walking && !mover_.grounded && mover_.velocity == Vec3{0})
            posture_.crouched |= must_crouch(mover_, settings_, world_);
        if (posture_.stance != Stance::Mantling) choose_stance();
        if (posture_.stance == Stance::Walking) return walk();

        mover_ = {.position = mover_.position, .velocity = mover_.velocity, .owner = mover_.owner};
        if (Probe probe = probe_here(); probe.deepest_body(probe.tolerance())) {
            recover(probe);
            mover_.position = feet_at(probe);
        }
        if (posture_.stance == Stance::Mantling) return mantle();
        if (posture_.stance == Stance::Climbing) return climb();
        swim();
    }

private:
    [[nodiscard]] Vec3 radii() const { return settings_.body(posture_.crouched).radii; }
    [[nodiscard]] Ellipsoid shape() const { return {mover_.position + up * radii().y, radii()}; }
    [[nodiscard]] float full_height() const { return 2 * settings_.standing.radii.y; }
    [[nodiscard]] Vec3 feet_at(const Probe& probe) const {
        return probe.centre - DVec3{0, radii().y, 0};
    }
    [[nodiscard]] Probe probe_at(DVec3 centre, Vec3 size) const {
        const MoveSettings& standing = settings_.standing;
        return {world_, {mover_.owner, no_owner, !standing.solid}, centre, size + standing.skin};
    }
    [[nodiscard]] Probe probe_here() const {
        return probe_at(DVec3{mover_.position} + DVec3{0, radii().y, 0}, radii());
    }
    [[nodiscard]] std::optional<float> surface() const {
        return water_surface(settings_.waters,
                             mover_.position + up * (full_height() * wading_depth));
    }

    std::optional<Touch> slide(Vec3 displacement) {
        Probe probe = probe_here();
        const std::optional<Touch> touch = slide_by(probe, displacement);
        if (displacement != Vec3{0}) mover_.position = feet_at(probe);
        if (touch) mover_.bump = touch->contact();
        return touch;
    }

    /// The low shape is wider near the floor, so it starts inside the tall one and sinks from
    /// there.
    void crouch() {
        if (posture_.crouched || settings_.body(true).radii == radii()) return;
        const Ellipsoid tall = shape();
        posture_.crouched = true;
        Probe probe = probe_at(tall.centre, radii());
        probe.advance({0, radii().y - tall.radii.y, 0});
        const Vec3 feet = feet_at(probe);
        mover_.foothold -= feet.y - mover_.position.y;
        mover_.position = feet;
    }

    /// It may shift a little to clear a leaning wall, but must still hold the low shape's centre.
    void stand_up() {
        if (!posture_.crouched) return;
        const Vec3 tall = settings_.standing.radii, centre = mover_.position + up * tall.y;
        Probe probe = probe_at(centre, tall);
        if (probe.deepest_body(tall.x / 4) || !back_out(probe)) return;
        const Vec3 found = probe.centre;
        if (glm::distance(found, centre) > tall.x / 3 ||
            length_squared((shape().centre - found) / tall) >= 1)
            return;
        posture_.crouched = false;
        mover_.position = feet_at(probe);
    }

    void choose_stance() {
        if (posture_.stance != Stance::Climbing) {
            const std::optional<float> top = surface();
            const bool swims = top && (posture_.stance == Stance::Swimming ||
                                       *top - mover_.position.y > full_height() * swimming_depth);
            posture_.stance = swims ? Stance::Swimming : Stance::Walking;
            if (posture_.let_go_ticks == 0) take_ladder();
            posture_.let_go_ticks = std::max(posture_.let_go_ticks - 1, 0);
        }
        if (command_.crouch && posture_.stance != Stance::Swimming) return crouch();
        stand_up();
    }

    void begin_climbing(Vec3 into, bool descending) {
        posture_ = {Stance::Climbing, posture_.crouched, descending, 0, into};
        mover_.velocity = Vec3{0};
    }

    /// A slim ladder is taken hold of from outside. In a deep volume, the wall behind it is.
    [[nodiscard]] bool has_reached(const LadderGrip& grip) const {
        const float radius = radii().x;
        if (glm::length(grip.centring) > radius * 1.3f) return false;
        if (mover_.bump && glm::dot(mover_.bump->normal, grip.into) < -0.5f) return true;
        const auto reverse = find_ladder(settings_.ladders, shape(), -grip.into);
        if (!reverse) return false;
        const float to_front = -reverse->gap - radius, depth = grip.gap + radius - to_front;
        return to_front > 0 && to_front < radius * 1.2f && depth < 2 * radius;
    }

    void take_ladder() {
        if (heading_ == Vec3{0}) return;
        const auto grip = find_ladder(settings_.ladders, shape(), heading_);
        if (!grip || glm::dot(grip->into, heading_) < 0.6f) return;
        const float feet = mover_.position.y;
        // Rails that stick up beside a ledge are there to be walked between.
        const bool is_its_head = grip->bottom < feet - 1 && grip->top < feet + full_height();
        if (!has_reached(*grip) || grip->top < feet + 0.5f) return;
        if (mover_.grounded && is_its_head) return;
        // One who is heading down takes hold only to save themselves from a fall.
        const bool swims = posture_.stance == Stance::Swimming;
        if (swims && command_.crouch) return;
        if (command_.pitch < steep_look && (swims || has_floor_within(full_height() / 2))) return;
        begin_climbing(grip->into, false);
    }

    void walk() {
        MoveCommand command = command_.walk;
        if (posture_.crouched) {
            const float speed = glm::length(horizontal(command.velocity));
            if (!command.grips)
                command.velocity = heading_ * std::min(speed, settings_.crouch_speed);
            command.jump = false;
        }
        const bool stood = mover_.grounded;
        mover_ = move(mover_, command, settings_.body(posture_.crouched), world_);
        if (!stood || mover_.grounded || mover_.velocity.y > 0 || heading_ == Vec3{0}) return;

        // It has walked off an edge, which may be the top of a ladder.
        const auto grip = find_ladder(settings_.ladders, shape(), -heading_);
        if (grip && glm::dot(grip->into, heading_) < -0.3f &&
            grip->bottom < mover_.position.y - 0.5f)
            begin_climbing(grip->into, true);
    }

    /// Returns 1 for up, -1 for down and 0 for neither.
    int climbing_way() {
        posture_.descending &= heading_ != Vec3{0};
        const float push = glm::dot(heading_, posture_.facing);
        if (posture_.descending || push < -0.3f) return -1;
        if (push > 0.3f) return command_.pitch < steep_look ? -1 : 1;
        return 0;
    }

    [[nodiscard]] bool has_floor_within(float depth) const {
        const Vec3 from = shape().centre - posture_.facing * (radii().x / 2);
        return world_.blocks({from, -up, radii().y + depth}, {.actors = true});
    }

    void let_go(Vec3 velocity, int ticks) {
        posture_ = {.crouched = posture_.crouched, .let_go_ticks = ticks};
        mover_.velocity = velocity;
    }

    void climb() {
        constexpr float shuffle = 1.5f * tick_seconds;  // metres a tick across or off the ladder
        constexpr float handhold = 0.3f, highest_ledge = 0.9f;  // metres
        const auto grip = find_ladder(settings_.ladders, shape(), posture_.facing);
        if (!grip) return let_go(Vec3{0}, 0);
        posture_.facing = grip->into;
        if (command_.walk.jump) return let_go(up * 2.0f - grip->into * 3.0f, ticks_a_second / 2);
        const int way = climbing_way();
        mover_.velocity = Vec3{0};
        if (way == 0) {
            if (heading_ != Vec3{0} && has_floor_within(handhold)) let_go(Vec3{0}, 0);
            return;
        }
        if (way > 0 && begin_mantling(grip->into, highest_ledge)) return;

        const Vec3 start = mover_.position;
        const float stride = settings_.climb_speed * tick_seconds;
        const float rise =
            way > 0 ? std::clamp(grip->top - handhold - start.y, 0.0f, stride) : -stride;
        const std::optional<Touch> touch = slide(grip->along * rise);
        if (way < 0 && touch && touch->normal.y > 0) {
            if (has_floor_within(settings_.standing.step_height)) return let_go(Vec3{0}, 0);
            slide(-grip->into * shuffle);  // This clears the rim of the ledge that it came from.
        }
        const float across = glm::length(grip->centring);
        slide(grip->into * std::clamp(grip->gap, -shuffle, way > 0 ? shuffle : 0) +
              grip->centring * (across > shuffle ? shuffle / across : 1));
        mover_.velocity = (mover_.position - start) / tick_seconds;
    }

    void swim() {
        constexpr float drag = 0.1f;      // the share of its speed that the water changes in a tick
        constexpr float buoyancy = 0.6f;  // m/s
        constexpr float stiffness = 4;    // m/s for each metre from where it floats
        constexpr float awash = 0.3f;     // metres under that, within which it is at the surface
        constexpr float highest_bank = 0.7f;  // metres above the water
        const float top = surface().value_or(mover_.position.y);
        const float under = top - full_height() * floating_depth - mover_.position.y;
        const float effort = std::min(
            glm::length(horizontal(command_.walk.velocity)) / std::max(settings_.walk_speed, 0.1f),
            1.5f);
        const float pitch =
            under < awash && command_.pitch > -30 ? 0 : glm::radians(command_.pitch);
        Vec3 wish = (heading_ * portable::cos(pitch) + up * portable::sin(pitch)) * effort;
        if (command_.rise != command_.crouch) wish.y = command_.rise ? 1 : -1;
        wish *= settings_.swim_speed;
        if (wish.y > -settings_.swim_speed / 4) wish.y = std::max(wish.y, buoyancy);
        wish.y = std::min(wish.y, under * stiffness);

        constexpr float fastest = 100;  // m/s
        mover_.velocity = glm::clamp(glm::mix(mover_.velocity, wish, drag), -fastest, fastest);
        const Vec3 start = mover_.position;
        const std::optional<Touch> touch = slide(mover_.velocity * tick_seconds);
        if (!touch) return;
        mover_.velocity = (mover_.position - start) / tick_seconds;
        const Vec3 normal = touch->normal, into = normalize_or(-horizontal(normal), Vec3{0});
        if (under < awash && !command_.crouch && !is_gentle(normal) &&
            glm::dot(into, heading_) > 0.5f)
            begin_mantling(into, top + highest_bank - mover_.position.y);
    }

    [[nodiscard]] bool is_gentle(Vec3 normal) const {
        return normal.y >= portable::cos(glm::radians(settings_.standing.slope_limit));
    }

    /// Finds the lowest place, up and then along `into`, that has ground higher than the feet.
    [[nodiscard]] std::optional<Vec3> find_ledge(Vec3 into, float highest) const {
        const Vec3 size = radii();
        const float spacing = full_height() / 24, reach = 2 * size.x + 0.15f;
        Probe probe = probe_here();
        const int rungs = static_cast<int>(std::clamp(highest / spacing, 0.0f, 60.0f)) + 1;
        for (int rung = 0; rung < rungs && !probe.advance({0, spacing, 0}); ++rung) {
            const DVec3 raised = probe.centre;
            probe.advance(into * reach);
            if (glm::distance(raised, probe.centre) > size.x) {
                const auto ground = probe.cast_ray(probe.centre, -up, size.y + 3 * spacing);
                if (ground && is_gentle(ground->contact.normal) &&
                    ground->contact.point.y > mover_.position.y + spacing)
                    return feet_at(probe);
            }
            probe.centre = raised;
        }
        return {};
    }

    /// It crouches by itself for a ledge that it could not stand on, such as the mouth of a duct.
    bool begin_mantling(Vec3 into, float highest) {
        std::optional<Vec3> ledge = find_ledge(into, highest);
        if (!ledge && !posture_.crouched) {
            const Mover upright = mover_;
            crouch();
            if (posture_.crouched) ledge = find_ledge(into, highest);
            if (!ledge) {
                mover_ = upright;
                posture_.crouched = false;
            }
        }
        if (ledge) posture_ = {Stance::Mantling, posture_.crouched, false, 0, into, *ledge};
        return ledge.has_value();
    }

    void mantle() {
        constexpr float close = 0.002f;  // metres
        const Vec3 start = mover_.position, left = posture_.ledge - start;
        const Vec3 leg = left.y > close ? up * left.y : horizontal(left);
        const float length = glm::length(leg);
        const float stride = std::min(length, settings_.climb_speed * 1.25f * tick_seconds);
        if (length > close) slide(leg * (stride / length));
        mover_.velocity = (mover_.position - start) / tick_seconds;
        if (length <= close || glm::dot(mover_.position - start, leg) <= stride * length / 4)
            let_go(Vec3{0}, 0);
    }

    Mover& mover_;
    Posture& posture_;
    const TraverseCommand& command_;
    const TraverseSettings& settings_;
    const CollisionWorld& world_;
    const Vec3 heading_;  // level and 1 long, or zero
};

}  // namespace

MoveSettings TraverseSettings::body(bool crouched) const {
    constexpr float lowest = 0.1f;  // of the standing height
    MoveSettings settings = standing;
    const float half = standing.radii.y;
    if (crouched && crouch_height > 0)
        settings.radii.y = std::clamp(crouch_height / 2, half * lowest, half);
    return settings;
}

void traverse(Mover& mover, Posture& posture, const TraverseCommand& command,
              const TraverseSettings& settings, const CollisionWorld& world) {
    if (is_finite(mover.position)) Traversal{mover, posture, command, settings, world}.run();
}

bool must_crouch(const Mover& mover, const TraverseSettings& settings,
                 const CollisionWorld& world) {
    const auto is_blocked = [&](bool crouched) {
        const Vec3 radii = settings.body(crouched).radii;
        const auto overlap =
            deepest_overlap({mover.position + up * radii.y, radii}, world, {.actors = true});
        return overlap && overlap->depth > settings.standing.skin;
    };
    return settings.crouch_height > 0 && is_blocked(false) && !is_blocked(true);
}

}  // namespace murk
