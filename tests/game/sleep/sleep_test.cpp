#include "game/figure/figure.hpp"
#include "game/mechanism/door.hpp"
#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

/// A road that runs 1 km ahead of the player, with a gate and an npc at its far end.
class Sleep : public Theatre {
protected:
    Sleep() {
        level.object("road").floor({-5, -1010}, {5, 0});
        level.object("gate")
            .at({0, 0, -1000})
            .box({-2, 0, 0}, {2, 3, 0.2f})
            .property("entity", "door");
        puppet("far", 990).at({3, 0, -990});
    }

    bool awake(const char* name) { return world().registry.all_of<Awake>(world().find(name)); }
    double clip_time(const char* name) {
        return world().registry.get<Figure>(world().find(name)).animator.layers.back().time;
    }
};

TEST_F(Sleep, WhatIsFarWaitsAndIsSolidAgainWhenThePlayerComes) {
    puppet("near").at({3, 0, -140});
    begin();
    play("60");
    EXPECT_GT(clip_time("near"), 0.9);
    EXPECT_EQ(clip_time("far"), 0);
    EXPECT_FALSE(awake("gate"));

    put_player({3, 0, -987});
    play("120 forward");
    EXPECT_GT(clip_time("far"), 1.9);
    EXPECT_GT(feet().z, -990);
    EXPECT_FALSE(awake("near"));
    put_player({0, 0, -997});
    play("120 forward");
    EXPECT_NEAR(feet().z, -999.5, 0.2);
}

TEST_F(Sleep, WhatAScriptStartsFarAwayIsFinished) {
    begin_with(R"(
        murk.wait(0.5)
        murk.find("gate").open = true
        murk.find("far"):play("wave", {loop = false}))");
    play("150");
    EXPECT_EQ(log(), "");
    EXPECT_EQ(world().registry.get<Door>(world().find("gate")).progress, 1);
    EXPECT_GE(clip_time("far"), 0.99);
    EXPECT_FALSE(awake("gate"));
    EXPECT_FALSE(awake("far"));
}

TEST_F(Sleep, AScriptCanFetchOrRemoveWhatSleeps) {
    begin_with(R"(
        murk.wait(0.5)
        murk.find("far").position = murk.vec(0, 0, -2)
        murk.find("gate"):remove())");
    play("40\n120 forward");
    EXPECT_EQ(log(), "");
    EXPECT_GT(clip_time("far"), 2);
    EXPECT_GT(feet().z, -2);
    put_player({0, 0, -997});
    play("120 forward");
    EXPECT_LT(feet().z, -1001);
}

TEST_F(Sleep, ALoadedGameWakesTheSameThingsAtTheSameTicks) {
    for (int i = 0; i < 22; ++i) puppet("npc " + std::to_string(i)).at({3, 0, -20 * i - 5});
    begin();
    put_player({0, 0, -200});
    play("300 forward run");
    ASSERT_TRUE(awake("npc 3"));
    ASSERT_FALSE(awake("npc 21"));
    const Datum saved = session->snapshot();
    play("400 forward run");
    const std::uint64_t carried_on = session->game().state_hash();
    const double latest_to_wake = clip_time("npc 21"), gone_to_sleep = clip_time("npc 3");
    EXPECT_FALSE(awake("npc 3"));
    EXPECT_TRUE(awake("npc 21"));

    session->restore(saved);
    play("400 forward run");
    EXPECT_EQ(session->game().state_hash(), carried_on);
    EXPECT_EQ(clip_time("npc 21"), latest_to_wake);
    EXPECT_EQ(clip_time("npc 3"), gone_to_sleep);
}

}  // namespace
}  // namespace murk::test
