#include "probe/pilot.hpp"

#include "game/camera/camera.hpp"
#include "player/session.hpp"

namespace murk::probing {
namespace {

TickInput holding(std::initializer_list<Action> actions) {
    TickInput input;
    for (const Action action : actions) input.hold(action);
    return input;
}

/// Short enough to be typed, and read back to the same number.
float to_thousandths(float number) {
    return static_cast<float>(std::round(number * 1000.0) / 1000) + 0.0f;
}

Start start_of(const Site& site, const PlannedMove& planned) {
    Vec3 feet = planned.start;
    if (planned.underfoot && site.mechanisms[planned.underfoot->mechanism].carries) {
        const std::vector<Placement>& places = site.mechanisms[planned.underfoot->mechanism].places;
        feet += places.front().position - places[planned.underfoot->place].position;
    }
    Start start{site.level().name,
                Vec3{to_thousandths(feet.x), to_thousandths(feet.y), to_thousandths(feet.z)},
                to_thousandths(wrap_degrees(planned.keys.yaw))};
    if (site.level().fixed_cameras && site.world.settings.player.controls != Controls::Tank)
        start.overrides.push_back({"player.controls", "tank"});
    return start;
}

class Pilot {
public:
    Pilot(const Site& site, const PlannedMove& planned)
        : site_(site),
          evidence_{start_of(site, planned)},
          session_(site.world.content, evidence_.start) {
        if (planned.keys.forward_ticks > 0) take_control();
        for (const Pose pose : planned.poses) bring_about(pose);
        turn_to(*evidence_.start.yaw);
        for (int tick = 0; tick < planned.keys.forward_ticks; ++tick) {
            TickInput input = holding({Action::Forward});
            if (planned.keys.run) input.hold(Action::Run);
            if (planned.keys.crouch) input.hold(Action::Crouch);
            if (tick == planned.keys.jump_tick) input.hold(Action::Jump);
            play(input);
        }
    }

    [[nodiscard]] Status status() const { return session_.game().status(); }
    [[nodiscard]] bool is_in_level() const { return status().level == site_.level().name; }
    [[nodiscard]] const Evidence& evidence() const { return evidence_; }

    void play(const TickInput& input, int ticks = 1) {
        Recording& inputs = evidence_.inputs;
        if (inputs.empty() || inputs.back().input != input) inputs.push_back({0, input});
        inputs.back().ticks += ticks;
        for (int i = 0; i < ticks; ++i) session_.tick(input);
    }

    bool wait_until(int seconds, const std::function<bool()>& done) {
        for (int i = 0; i < seconds * ticks_a_second && !done(); ++i) play({});
        return done();
    }

private:
    /// Returns the yaw in which the forward key leads.
    [[nodiscard]] float heading() const {
        const World& world = session_.game().world();
        return is_following(world) ? world.follow.yaw : status().yaw;
    }

    /// Sits through whatever a script begins the game with, until a glance aside has an effect.
    void take_control() {
        constexpr int most_tries = 300, pause = 20;
        for (int i = 0; i < most_tries; ++i) {
            play({}, pause);
            const float before = heading();
            play({.look = {0.5f, 0}});
            if (std::abs(wrap_degrees(heading() - before) - 0.5f) < 0.01f) return;
            play(holding({Action::Confirm}));
        }
    }

    void turn_to(float yaw) {
        const float turn = to_thousandths(wrap_degrees(yaw - heading()));
        if (turn != 0) play({.look = {turn, 0}});
    }

    void bring_about(Pose pose) {
        const Mechanism& mechanism = site_.mechanisms[pose.mechanism];
        const Thing& thing = site_.things[mechanism.thing];
        if (thing.is(door_kind)) {
            turn_to(yaw_of(thing.place.to_world(thing.box.centre()) - status().position));
            // The follow camera turns without the body, unless the player aims.
            if (is_following(session_.game().world())) play(holding({Action::Aim}), 6);
            play(holding({Action::Use}));
        } else if (!mechanism.carries) {
            return;
        }
        wait_until(mechanism.carries ? 120 : 10, [&] {
            const World& world = session_.game().world();
            const Entity entity = world.find(thing.placed->name);
            if (entity == no_entity) return true;
            const Placement &now = world.registry.get<Transform>(entity).now,
                            &wanted = mechanism.places[pose.place];
            return glm::distance(now.position, wanted.position) < 0.05f &&
                   std::abs(glm::dot(now.rotation, wanted.rotation)) > 0.9999f;
        });
    }

    const Site& site_;
    Evidence evidence_;
    Session session_;
};

}  // namespace

std::optional<Evidence> show_fall(const Site& site, const PlannedMove& planned) {
    Pilot pilot{site, planned};
    // It stops before the game puts the player back.
    const float depth = std::min(site.level().bounds.min.y, planned.start.y) - fallen_depth + 2;
    if (!pilot.wait_until(20, [&] { return pilot.status().position.y < depth; }) ||
        !pilot.is_in_level()) {
        return {};
    }
    return pilot.evidence();
}

std::optional<Evidence> show_trap(const Site& site, const PlannedMove& planned,
                                  const std::function<bool(Vec3)>& is_trapped) {
    Pilot pilot{site, planned};
    const auto comes_to_rest = [&] {
        pilot.wait_until(20, [&] { return pilot.status().grounded; });
        pilot.play({}, ticks_a_second / 3);
        return pilot.is_in_level() && is_trapped(pilot.status().position);
    };
    if (!comes_to_rest()) return {};
    const Evidence entering = pilot.evidence();
    for (int side = 0; side < 4; ++side) {
        pilot.play({.look = {6, 0}}, 15);
        pilot.play(holding({Action::Forward, Action::Run}), 20);
        pilot.play(holding({Action::Forward, Action::Run, Action::Jump}), 40);
    }
    // The tries may end in a hole, or in another trap.
    return comes_to_rest() ? pilot.evidence() : entering;
}

}  // namespace murk::probing
