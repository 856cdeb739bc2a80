#include "game/enemy/lair.hpp"

namespace murk::test {
namespace {

using Mind = Lair;

TEST_F(Mind, SeesWhatIsInItsConeAndRangeAndNotBehindAWall) {
    wall({-40, -3.2f}, {0, -3});
    actors("sight = 9\ncone = 100\n");
    beast({}, 20);
    begin();
    Random random{3};
    int seen = 0;
    for (int i = 0; i < 500; ++i) {
        const float x = random.between(-11, 11), z = random.between(-11, 11);
        const float away = std::hypot(x, z);
        if (away < 1) continue;
        put_player({x, 0, z});
        const float cosine =
            (-x * std::sin(glm::radians(20.0f)) - z * std::cos(glm::radians(20.0f))) / away;
        const bool expected =
            away <= 9 && cosine >= std::cos(glm::radians(50.0f)) && !(x < 0 && z < -3);
        EXPECT_EQ(sees_player(creature()), expected) << x << ", " << z;
        seen += expected;
    }
    EXPECT_GT(seen, 20);
}

TEST_F(Mind, HearsRunningButNotWalking) {
    actors("");
    beast({0, 0, -5}, 0);
    begin();
    play("40 left\n40 right");
    EXPECT_EQ(state(), "idle");
    play("20 left run");
    EXPECT_EQ(state(), "search");
    EXPECT_TRUE(until_state("chase", 120));
}

TEST_F(Mind, TurnsNoFasterThanItCan) {
    actors("turn_speed = 90\nreaction = 10\n");
    beast({0, 0, -5}, 0);
    begin_with("murk.find('beast'):wake()");
    play("60");
    EXPECT_NEAR(std::abs(creature().walker.yaw), 90, 2);
}

TEST_F(Mind, LosesThePlayerSearchesAndGoesHome) {
    wall({-20, 10}, {20, 10.2f});
    actors("memory = 0\nsearch = 1\n");
    beast({0, 0, -8}, 170);
    begin();
    ASSERT_TRUE(until_state("chase", 60));
    play("10");
    put_player({0, 0, 15});
    EXPECT_TRUE(until_state("search", 20));
    EXPECT_TRUE(until_state("return", 600));
    EXPECT_GT(creature().feet().z, -2);
    EXPECT_TRUE(until_state("idle", 1200));
    EXPECT_LT(glm::distance(creature().feet(), {0, 0, -8}), 0.4);
    EXPECT_NEAR(creature().walker.yaw, 170, 0.1);
}

TEST_F(Mind, GivesUpAtTheEndOfItsLeash) {
    actors("leash = 6\n");
    beast({0, 0, -5});
    begin();
    ASSERT_TRUE(until_state("chase", 60));
    ASSERT_TRUE(until([&] { return state() == "return"; }, 60, "back"));
    EXPECT_NEAR(feet().z, 1, 0.1);
    EXPECT_TRUE(until_state("idle", 300));
}

TEST_F(Mind, PatrolsItsMarkersInOrder) {
    const std::array<Vec3, 3> stops{{{5, 0, -10}, {5, 0, -14}, {0, 0, -14}}};
    for (int i = 0; i < 3; ++i)
        level.object("m" + std::to_string(i)).at(stops[i]).property("entity", "marker");
    actors("sight = 0\nwalk_speed = 3\npatrol_wait = 0\n");
    beast({0, 0, -10}).property("patrol", "m0, m1, m2");
    begin();
    for (const int stop : {0, 1, 2, 0})
        EXPECT_TRUE(
            until([&] { return glm::distance(creature().feet(), stops[stop]) < 0.4f; }, 170));
}

TEST_F(Mind, LiesDormantUntilThePlayerComesNear) {
    actors("dormant = true\nwake_within = 3\n");
    beast({0, 0, -6});
    begin();
    play("60");
    EXPECT_EQ(state(), "dormant");
    EXPECT_TRUE(until([&] { return state() != "dormant"; }, 200, "forward"));
    EXPECT_NEAR(feet().z, -3.15, 0.2);
}

TEST_F(Mind, NeverWalksOrLungesOffALedge) {
    level.object("Plinth").box({-2, 0, -7}, {2, 0.6f, -3});
    actors("attacks.leap.lunge = 4\n");
    beast({0, 0.6f, -5});
    begin();
    int ticks_lunging = 0;
    for (int tick = 0; tick < 400; ++tick) {
        play("1");
        ticks_lunging += state() == "attack";
        ASSERT_GE(creature().feet().y, 0.5f) << tick;
    }
    EXPECT_GT(ticks_lunging, 0);
    EXPECT_GT(creature().feet().z, -3.6);
}

TEST_F(Mind, KeepsApartFromOthersAndSpreadsRoundThePlayer) {
    actors("damage = 0\nattacks.nip.knock_back = 0\nsight = 20\n");
    for (int i = 0; i < 5; ++i) beast({0, 0, -6 - i}, 180, std::to_string(i));
    begin();
    play("600");
    for (int i = 0; i < 5; ++i) {
        const Vec3 place = creature(std::to_string(i)).feet();
        EXPECT_LT(glm::distance(place, feet()), 1.6) << i;
        for (int j = 0; j < i; ++j)
            EXPECT_GT(glm::distance(place, creature(std::to_string(j)).feet()), 0.7);
    }
}

TEST_F(Mind, HoldsStillInACutscene) {
    actors("");
    beast({0, 0, -1.2f});
    begin_with("murk.find('beast'):set_state('chase') murk.cutscene(function() murk.wait(3) end)");
    play("175");
    EXPECT_EQ(health(), 1000);
    play("90");
    EXPECT_EQ(health(), 990);
}

TEST_F(Mind, ObeysScripts) {
    wall({-3, -6.2f}, {3, -6});
    actors("health = 40\nattacks.bite.wind_up = 0.5\n");
    script("minder", R"(return {
        notice = function() murk.flags.noticed = true end,
        attack = function(_, name) murk.flags.attack = name end })");
    begin_with(R"(
        local beast = murk.spawn("enemy", murk.vec(0, 0, -1.2), {actor = "beast", script = "minder"})
        beast:think(false)
        murk.wait(1)
        assert(beast:state() == "idle" and beast:sees_player() and not murk.flags.noticed)
        assert(beast:rule("health") == 40 and beast:rule("cone") == 120)
        beast:set_rule("attacks.bite.damage", 33)
        murk.wait(beast:attack("bite") + 0.1)
        assert(beast:state() == "idle")
        local way = murk.path(murk.player(), murk.vec(0, 0, -9))
        assert(math.abs(way[#way - 1].x) > 3)
        assert((way[#way] - murk.vec(0, 0, -9)):length() < 0.1)
        assert(murk.path(murk.player(), murk.vec(99, 0, 0)) == nil)
        beast:think(true)
        beast:set_rule("attacks.bite.damag", 1))");
    play("150");
    EXPECT_EQ(health(), 967);
    EXPECT_EQ(flag("attack"), "bite");
    EXPECT_EQ(flag("noticed"), "true");
    EXPECT_THAT(log(), HasSubstr("did you mean 'attacks.bite.damage'?"));
}

}  // namespace
}  // namespace murk::test
