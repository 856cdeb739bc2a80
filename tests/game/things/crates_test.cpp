// Props to push, climb and break.
#include "collide/crate.hpp"
#include "game/interaction/use.hpp"
#include "game/navigation/routes.hpp"
#include "game/things/survival.hpp"

namespace murk::test {
namespace {

using Crates = Survival;
using CratesInEachView = SurvivalViews;
INSTANTIATE_TEST_SUITE_P(Views, CratesInEachView, testing::Bool());

constexpr const char* event_log = R"(return { event = function(_, name)
    murk.flags.events = (murk.flags.events or "") .. name .. " " end })";

TEST(CrateShape, StopsWhereBruteForceFindsTheFirstPointOfATriangle) {
    Random random{5};
    int stopped = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const auto point = [&] {
            return Vec3{random.between(0.6f, 3), random.between(0.2f, 2), random.between(-2, 2)};
        };
        const Triangle local{point(), point(), point()};
        const OrientedBox box{{{3, 1, -2}, look_rotation(random.between(0, 360))},
                              {{-0.5f, 0, -0.5f}, {0.5f, 1, 0.5f}}};
        CollisionWorld walls;
        walls.add_body(std::make_shared<CollisionMesh>(std::vector{
                           Triangle{box.place.to_world(local.a), box.place.to_world(local.b),
                                    box.place.to_world(local.c)}}),
                       1);
        // The samples are under 5 cm apart, so they bound the answer from both sides.
        float certain = 3, possible = 3;
        constexpr int samples = 100;
        for (int i = 0; i <= samples; ++i) {
            for (int j = 0; i + j <= samples; ++j) {
                const Vec3 at =
                    local.a + ((local.b - local.a) * float(i) + (local.c - local.a) * float(j)) /
                                  float(samples);
                const float outside = std::max(std::abs(at.z) - 0.48f, at.y - 0.98f);
                if (outside < 0) certain = std::min(certain, at.x - 0.5f);
                if (outside < 0.05f) possible = std::min(possible, at.x - 0.55f);
            }
        }
        const float room = room_to_slide(box, {1, 0, 0}, 3, walls, {});
        ASSERT_LE(room, certain + 1e-4f) << trial;
        ASSERT_GE(room, possible - 1e-4f) << trial;
        stopped += room < 3 ? 1 : 0;
    }
    EXPECT_GT(stopped, 100);
}

TEST_P(CratesInEachView, OneSlidesAlongItsOwnAxisAtItsSpeedWithItsSound) {
    crate("Crate", {0, 0, -1.2f})
        .rotated(look_rotation(15))
        .property("push", true)
        .property("script", "log");
    script("log", event_log);
    add_sound("push");
    begin();
    play("12 forward");
    EXPECT_EQ(position_of("Crate"), Vec3(0, 0, -1.2f));
    play("40 forward");
    const Vec3 before = position_of("Crate");
    play("60 forward");
    EXPECT_LT(glm::distance(position_of("Crate") - before, look_direction(15) * 0.8f), 0.005f);
    EXPECT_TRUE(world().registry.all_of<SoundSource>(world().find("Crate")));
    if (is_room()) {
        EXPECT_EQ(hero_clip(), "push");
    }
    play("5");
    EXPECT_FALSE(world().registry.all_of<SoundSource>(world().find("Crate")));
    EXPECT_EQ(flag("events"), "push rest ");
}

TEST_F(Crates, OneStopsAtAThinPostAnActorAndAnotherProp) {
    for (const float x : {0.0f, 4.0f, 8.0f})
        crate("Crate" + std::to_string(int(x)), {x, 0, -1})
            .property("push", true)
            .property("push_speed", 2);
    level.object("Post").box({0.4f, 0.6f, -3.02f}, {0.42f, 0.62f, -3});
    put("Guard", "npc", {4, 0, -3.37f});
    crate("Other", {8.7f, 0, -3.5f}).property("push", true);
    begin();
    for (const float x : {0.0f, 4.0f, 8.0f}) {
        put_player({x, 0, 0});
        play("90 forward");
        EXPECT_NEAR(position_of("Crate" + std::to_string(int(x))).z, -2.5f, 0.002f) << x;
    }
    EXPECT_EQ(position_of("Other"), Vec3(8.7f, 0, -3.5f));
}

TEST_F(Crates, OneFallsOffALedgeAndStopsAtTheEdgeOfTheWorld) {
    level.object("Stage").box({-2, 0, -2}, {2, 2, 2});
    level.object("start").at({0, 2, 0});
    crate("Crate", {0, 2, -1})
        .property("push", true)
        .property("push_speed", 2)
        .property("script", "log");
    crate("Brink", {10, 0, -19}).property("push", true).property("push_speed", 2);
    script("log", event_log);
    expect_exact_across_saves({"30 forward", "36 forward", "8", "40"});
    EXPECT_NEAR(position_of("Crate").y, 0, 1e-3);
    EXPECT_NEAR(position_of("Crate").z, -2.5f, 0.03f);
    EXPECT_EQ(flag("events"), "push bounce rest ");
    put_player({10, 0, -18});
    play("120 forward");
    EXPECT_NEAR(position_of("Brink").z, -20, 0.06f);
    EXPECT_EQ(position_of("Brink").y, 0);
}

TEST_F(Crates, OneRidesUpARampButNotASteepBank) {
    level.object("Ramp").quad({-1, 0, -2}, {1, 0, -2}, {1, 2, -10}, {-1, 2, -10});
    level.object("Bank").quad({3, 0, -2}, {5, 0, -2}, {5, 2, -4}, {3, 2, -4});
    crate("Up", {0, 0, -1}).property("push", true).property("push_speed", 2);
    crate("Stuck", {4, 0, -1}).property("push", true).property("push_speed", 2);
    begin();
    play("140 forward");
    EXPECT_LT(position_of("Up").z, -4);
    EXPECT_NEAR(position_of("Up").y, (-2 - (position_of("Up").z - 0.48f)) / 4, 0.005f);
    put_player({4, 0, 0});
    play("90 forward");
    EXPECT_NEAR(position_of("Stuck").z, -1.5f, 0.03f);
}

TEST_P(CratesInEachView, AStatueOnAPlateKeepsAFlagThatSceneryFollows) {
    put("Statue", "prop", {0, 0, -1})
        .property("model", "puppet")
        .property("radius", 0.4)
        .property("push", true);
    level.object("Slab").box({-0.5f, 0, -2.5f}, {0.5f, 0.06f, -1.5f});
    put("Plate", "trigger", {0, 0, -2})
        .box({-0.3f, 0, -0.3f}, {0.3f, 0.01f, 0.3f})
        .property("watch", "Statue")
        .property("sets", "weighed")
        .property("script", "plate");
    put("Prize", "marker", {5, 0, 0}).property("when", "weighed");
    script("plate",
           R"(return { enter = function() murk.flags.at = murk.find("Statue").position.z end })");
    expect_exact_across_saves({"40 forward", "55 forward"});
    EXPECT_EQ(flag("weighed"), "true");
    EXPECT_NEAR(std::stod(flag("at")), -1.7, 0.015);
    EXPECT_NEAR(position_of("Statue").y, 0.06f, 1e-3);
    EXPECT_FALSE(world().registry.all_of<Absent>(world().find("Prize")));
    play("110 forward");
    EXPECT_NEAR(feet().z, -2, 0.5f);
    EXPECT_EQ(flag("weighed"), "nil");
    EXPECT_TRUE(world().registry.all_of<Absent>(world().find("Prize")));
}

TEST_F(Crates, AWatchOfNothingIsAnErrorThatSuggestsAName) {
    crate("Statue", {0, 0, -3}).property("push", true);
    put("Plate", "trigger", {}).property("watch", "Statu");
    EXPECT_THAT(bake_error(), AllOf(HasSubstr("Plate"), HasSubstr("'Statue'")));
}

TEST_F(Crates, PathsGoRoundOneWhereItNowStands) {
    crate("Crate", {0, 0, -1}).property("push", true).property("push_speed", 2);
    put("Walker", "npc", {8, 0, 8}).property("walk_speed", 1);
    begin();
    const auto is_straight = [&](float z) {
        return find_route(world(), {-3, 0, z}, {3, 0, z}, 0.35f, 6000).value().corners.size() <= 1;
    };
    EXPECT_FALSE(is_straight(-1));
    EXPECT_TRUE(is_straight(-4));
    play("110 forward");
    EXPECT_TRUE(is_straight(-1));
    EXPECT_FALSE(is_straight(-4));
}

TEST_P(CratesInEachView, OneIsPushedToALedgeClimbedAndLeftAgain) {
    level.object("Ledge").box({-2, 0, -6}, {2, 1.3f, -3});
    crate("Crate", {0, 0, -1}).property("push", true).property("climb", true);
    expect_exact_across_saves({"150 forward", "1 use\n12", "45"});
    EXPECT_NEAR(feet().y, 1, 0.01f);
    EXPECT_EQ(use_target(world()), no_entity);
    play("30 forward");
    EXPECT_NEAR(feet().y, 1.3f, 0.01f);
    play("130 back");
    EXPECT_NEAR(feet().y, 0, 0.01f);
    EXPECT_NEAR(position_of("Crate").z, -2.5f, 0.002f);
    EXPECT_EQ(health(), 100);
}

TEST_F(Crates, TheHeroPlaysTheClimbingClip) {
    use_fixed_camera();
    crate("Crate", {0, 0, -1}).property("climb", true);
    begin();
    play("40 forward\n1 use\n10");
    EXPECT_EQ(hero_clip(), "climb");
    EXPECT_EQ(position_of("Crate"), Vec3(0, 0, -1));
}

TEST_F(Crates, NoneIsClimbedUnderALowRoofOrIfItIsOverhead) {
    crate("Low", {0, 0, -1}).property("climb", true);
    level.object("Roof").box({-1, 2.5f, -2}, {1, 2.6f, -0.5f});
    crate("Tall", {4, 0, -1}).scaled({1, 2, 1}).property("climb", true);
    begin();
    for (const float x : {0.0f, 4.0f}) {
        put_player({x, 0, 0});
        play("10 forward");
        EXPECT_EQ(use_target(world()), no_entity) << x;
    }
}

TEST_P(CratesInEachView, OneBreaksOnceAndStaysBroken) {
    folder.write("items.toml", "[herb]\n[axe]\ndamage = 10\nrecharge = 0\n");
    folder.write("actors.toml", "[player]\nitems.axe = 1\nequipped = ['axe']\n");
    crate("Box", {0, 0, -1.5f})
        .property("health", 15)
        .property("drop", "herb")
        .property("sets", "smashed")
        .property("script", "box");
    crate("Above", {0, 1, -1.5f}).property("push", true);
    script("box",
           "return { die = function() murk.wait(0.1) murk.flags.deaths = (murk.flags.deaths or 0) "
           "+ 1 end }");
    const std::string swing = "2 aim\n1 aim attack\n50 aim\n1";
    begin();
    play(swing + "\n20 forward");
    EXPECT_EQ(flag("smashed"), "nil");
    EXPECT_GT(feet().z, -0.8f);
    play(swing + "\n" + swing);
    EXPECT_EQ(world().bursts.at((world().bursts_made - 2) % 16).effect, "splinters");
    save_and_load();
    play("2");
    EXPECT_EQ(flag("smashed"), "true");
    EXPECT_EQ(flag("deaths"), "1");
    EXPECT_EQ(world().registry.view<Pickup>().size(), 1);
    EXPECT_TRUE(world().registry.all_of<Invisible>(world().find("Box")));
    EXPECT_NEAR(position_of("Above").y, 0, 1e-3);
}

TEST_F(Crates, AWindowIsHitOnlyWhereItIs) {
    folder.write("items.toml", "[gun]\ndamage = 5\nmagazine = 9\nreload_seconds = 0\n");
    folder.write("actors.toml", "[player]\nitems.gun = 1\nequipped = ['gun']\n");
    put("Window", "prop", {0.6f, 0, 0})
        .box({0, 0, -2}, {0.02f, 2.5f, 2})
        .property("health", 1)
        .property("sets", "open");
    begin();
    play("1 reload\n5\n1 attack\n30");
    EXPECT_EQ(flag("open"), "nil");
    play("1 look=-90,0\n1 attack\n5\n40 forward");
    EXPECT_EQ(flag("open"), "true");
    EXPECT_GT(feet().x, 1.5f);
}

TEST_P(CratesInEachView, ALowOneDoesNotDrawTheShotFromWhoeverIsBehindIt) {
    folder.write("items.toml", "[gun]\ndamage = 5\nmagazine = 9\nreload_seconds = 0\n");
    folder.write("actors.toml", "[player]\nitems.gun = 1\nequipped = ['gun']\n");
    crate("Box", {0, 0, -2}).property("health", 20);
    puppet("Foe", 6);
    begin_with("murk.find('Foe'):set_health(20)");
    play("1 reload\n5 aim\n1 aim attack\n5");
    EXPECT_EQ(vitals_of(world(), world().find("Foe"))->health, 15);
    EXPECT_EQ(vitals_of(world(), world().find("Box"))->health, 20);
}

}  // namespace
}  // namespace murk::test
