#include "game/mechanism/lift.hpp"

#include "core/format.hpp"
#include "game/figure/light_probe.hpp"
#include "game/mechanism/door.hpp"
#include "game/mechanism/works.hpp"

namespace murk::test {
namespace {

class Lifts : public Works {
protected:
    Lifts() { level.object("Room").room(room.min, room.max); }

    /// A deck 3 m square whose top is at `top`.
    GltfObject& lift(Vec3 top, const std::string& name = "Lift") {
        return level.object(name)
            .at(top)
            .box({-1.5f, -0.2f, -1.5f}, {1.5f, 0, 1.5f})
            .property("entity", "lift")
            .property("wait", 0.25);
    }

    void expect_steady_for_twenty_trips() {
        level.object("Porter").at({-0.8f, 0.3f, 0.7f}).property("entity", "npc");
        begin({.position = Vec3{0.6f, 0.3f, -0.3f}});
        play("5");
        const Vec3 player = feet() - position_of("Lift");
        const Vec3 porter = position_of("Porter") - position_of("Lift");
        int trips = 0;
        bool outward = true;
        while (trips < 40 && world().ticks < 20'000 && !HasFailure()) {
            play_within(room, "1");
            trips += std::exchange(outward, the<Lift>("Lift").outward) != the<Lift>("Lift").outward;
            ASSERT_TRUE(game->status().grounded);
            ASSERT_LT(glm::distance(feet() - position_of("Lift"), player), 0.001) << trips;
            ASSERT_LT(glm::distance(position_of("Porter") - position_of("Lift"), porter), 0.001);
        }
        EXPECT_EQ(trips, 40);
    }

    const Aabb room{{-8, 0, -8}, {8, 8, 8}};
};

TEST_F(Lifts, CycleAtTheStatedSpeedAndWaitWithGentleStartsAndStops) {
    lift({4, 0.2f, 4}).property("rise", 6).property("speed", 2).property("wait", 1);
    add_sound("lift");
    begin();
    EXPECT_TRUE(world().registry.all_of<LightProbe>(world().find("Lift")));
    float height = 0.2f, speed = 0, fastest = 0;
    int at_top = 0;
    // Each way takes 3 s at full speed and half a second more for the easing.
    play("540", [&] {
        const float now = (position_of("Lift").y - height) * 60;
        EXPECT_LT(std::abs(now - speed), 0.15);
        if (std::abs(now) > 0.2f) {
            EXPECT_TRUE(world().registry.all_of<SoundSource>(world().find("Lift")));
        }
        speed = now;
        height = position_of("Lift").y;
        fastest = std::max(fastest, speed);
        at_top += height > 6.1999f;
    });
    EXPECT_NEAR(fastest, 2, 0.001);
    EXPECT_NEAR(at_top, 61, 1);
    EXPECT_EQ(height, 0.2f);
    EXPECT_FALSE(world().registry.all_of<SoundSource>(world().find("Lift")));
}

TEST_F(Lifts, ToldToStopFinishTheirTripFirst) {
    lift({4, 0.2f, 4}).property("rise", 3);
    begin();
    play("60");
    the<Lift>("Lift").running = false;
    play("300");
    EXPECT_FLOAT_EQ(position_of("Lift").y, 3.2f);
}

TEST_F(Lifts, HoldIdleWalkersSteadyGoingUpAndDown) {
    lift({0, 0.3f, 0}).property("rise", 4).property("speed", 3);
    expect_steady_for_twenty_trips();
}

TEST_F(Lifts, HoldIdleWalkersSteadyGoingSideways) {
    level.object("End").at({5.3f, 0.3f, -3.1f});
    lift({0, 0.3f, 0}).property("to", "End").property("speed", 4);
    expect_steady_for_twenty_trips();
}

TEST_F(Lifts, HoldIdleWalkersSteadyAslantAndVeryFast) {
    level.object("End").at({-5, 5, 4});
    lift({0, 0.3f, 0}).property("to", "End").property("speed", 30);
    expect_steady_for_twenty_trips();
}

TEST_F(Lifts, StayUnderSomeoneWhoJumps) {
    level.object("End").at({6, 1, 0});
    lift({-6, 1, 0}).property("to", "End").property("speed", 4);
    begin({.position = Vec3{-6, 1, 0}});
    play("50\n1 jump\n15");
    EXPECT_GT(feet().y, 1.8);
    play("30");
    EXPECT_LT(glm::distance(feet(), position_of("Lift")), 0.01);
}

TEST_F(Lifts, TurnBackFromSomeoneBeneath) {
    lift({0, 4, 0}).property("rise", -3.8);
    begin();
    float lowest = infinity;
    play_within(room, "130", [&] { lowest = std::min(lowest, position_of("Lift").y); });
    EXPECT_NEAR(lowest, 2.02, 0.02);
    EXPECT_FALSE(the<Lift>("Lift").outward);
    play_within(room, "1000", [&] { EXPECT_LT(glm::distance(feet(), {0, 0.005f, 0}), 0.001); });
}

TEST_F(Lifts, TurnBackBeforePressingSomeoneIntoTheCeiling) {
    lift({0, 4, 0}).property("rise", 3.9);
    begin({.position = Vec3{0, 4, 0}});
    float highest = 0;
    play_within(room, "1000", [&] {
        highest = std::max(highest, feet().y);
        EXPECT_TRUE(game->status().grounded);
        EXPECT_LT(glm::distance(feet(), position_of("Lift") + up * 0.005f), 0.001);
    });
    EXPECT_NEAR(highest, 8 - 1.82, 0.02);
}

TEST_F(Lifts, LeaveARiderBehindAtAWallThatTheySlideUnder) {
    level.object("Wall").box({2, 1.1f, -8}, {2.1f, 8, 8});
    level.object("End").at({6, 1, 0});
    lift({0, 1, 0}).property("to", "End").property("wait", 2);
    begin({.position = Vec3{0, 1, 0}});
    play_within(room, "400");
    EXPECT_LT(feet().x, 2);
    EXPECT_LT(feet().y, 0.01);
}

TEST_F(Lifts, AndDoorsNeverPushARandomWalkerIntoOrOutOfAnything) {
    const Aabb cell{{-3.5f, 0, -3.5f}, {3.5f, 3.5f, 3.5f}};
    level.object("Cell").room(cell.min, cell.max);
    lift({-2, 0.05f, -2}, "Hoist").property("rise", 3).property("speed", 2.5);
    level.object("End").at({2, 0.9f, 2});
    lift({-2, 0.25f, 2}, "Ram").property("to", "End").property("speed", 4);
    const auto door = [&](const std::string& name, Vec3 hinge) -> GltfObject& {
        return level.object(name)
            .at(hinge)
            .box({0, 0, -0.03f}, {2, 2.4f, 0.03f})
            .property("entity", "door");
    };
    door("Swing", {1.4f, 0, -1.5f}).property("swing", 170).property("seconds", 0.6);
    door("Slide", {-1, 0, 0}).property("slide", 2.5).property("seconds", 0.4);
    door("Drop", {-3.4f, 0, 0.2f}).property("rise", 2.3).property("close_after", 0.5);
    level.object("Bystander").at({2.6f, 0, -0.7f}).property("entity", "npc");
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        SCOPED_TRACE(seed);
        begin({.position = Vec3{0.3f, 0, -2.6f}});
        Random random{seed};
        float walked = 0;
        for (int stretch = 0; stretch < 150; ++stretch) {
            for (auto [entity, state] : world().registry.view<Door>().each())
                state.open = random.below(2) == 0;
            const Vec3 from = feet();
            play_within(cell,
                        format_text("{} move={:.2f},{:.2f} {} {}", 5 + random.below(50),
                                    random.between(-1, 1), random.between(-1, 1),
                                    random.below(2) ? "run" : "", random.below(4) ? "" : "jump"));
            walked += glm::distance(from, feet());
        }
        EXPECT_GT(walked, 60);
    }
}

}  // namespace
}  // namespace murk::test
