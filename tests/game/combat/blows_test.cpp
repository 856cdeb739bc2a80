#include "game/combat/arena.hpp"

namespace murk::test {
namespace {

using Blows = Arena;

TEST_F(Blows, LandNextTickWithStrengthAndArmourReckonedIn) {
    arm("damage = 1", "defence = 20\nitems.mail = 1");
    dummy("ogre", {0, 0, -2});
    fight();
    ASSERT_TRUE(equip_item(game->progress().inventory, "mail"));
    vitals("ogre").strength = 80;
    const Blow blow{.target = world().player, .source = world().find("ogre"), .damage = 10};
    strike(world(), blow);
    strike(world(), blow);
    EXPECT_EQ(hero().health, 100);
    play("1");
    EXPECT_FLOAT_EQ(hero().health, 100 - 10 * 180.0f / 150);

    play("30");
    strike(world(), blow);
    play("10");
    EXPECT_FLOAT_EQ(hero().health, 88) << "still invulnerable";
    strike(world(), blow);
    play("1");
    EXPECT_FLOAT_EQ(hero().health, 76);
}

TEST_F(Blows, KnockBackByTheStatedDistanceOverWeight) {
    dummy("ogre", {0, 0, -2});
    fight();
    vitals("ogre").weight = 2;
    strike(world(), {.target = world().find("ogre"), .source = world().player, .knock_back = 3});
    play("40");
    EXPECT_NEAR(position_of("ogre").z, -3.5, 0.03);
}

TEST_F(Blows, PoisonWorksOnceASecondEvenIfRenewed) {
    arm("damage = 1", "poison_damage = 3");
    fight();
    poison(world(), world().player, 4);
    play("400");
    EXPECT_EQ(hero().health, 100 - 4 * 3);
    play("120", [&] { poison(world(), world().player, 4); });
    EXPECT_EQ(hero().health, 100 - 6 * 3);
}

TEST_F(Blows, FallsHurtOnlyInAGameWithRules) {
    fight({.position = Vec3{0, 7, 0}});
    play("90");
    EXPECT_EQ(hero().health, 100);
    arm("damage = 1");
    fight({.position = Vec3{0, 7, 0}});
    play("90");
    EXPECT_NEAR(hero().health, 100 - (7 - 4) * 10, 3);
}

TEST_F(Blows, ADeathGivesLevelsOnceAndLeavesTheWayClear) {
    arm("damage = 1", "level_experience = 10\ngrowth.health = 7");
    dummy("ogre", {0, 0, -2});
    fight();
    vitals("ogre").worth = 59;  // levels 2, 3 and 4 need 10, 30 and 60
    strike(world(), {.target = world().find("ogre"), .damage = 5000});
    play("90 forward");
    EXPECT_EQ(hero().level, 3);
    EXPECT_EQ(hero().health, 114);
    EXPECT_EQ(count_events(Event::Kind::Hooked, "level_up"), 2);
    EXPECT_EQ(count_events(Event::Kind::Hooked, "die"), 1);
    EXPECT_LT(feet().z, -4);
    EXPECT_NEAR(position_of("ogre").z, -2, 1e-3);
}

TEST_F(Blows, TheDeadPlayerFallsAndTheGameIsOver) {
    fight();
    strike(world(), {.target = world().player, .damage = 100});
    play("400 forward");
    EXPECT_NEAR(feet().z, 0, 1e-3);
    EXPECT_LT(picture().view.eye.position.y, 0.5);
    EXPECT_EQ(count_events(Event::Kind::Opened, "game_over"), 1);
}

TEST_F(Blows, AGripHoldsUntilItIsStruggledOutOf) {
    dummy("ogre", {0, 0, -1});
    fight();
    const Entity ogre = world().find("ogre");
    strike(world(), {.target = world().player, .source = ogre, .grip = Grip{6, 10, 4}});
    play("130 back");
    EXPECT_NEAR(feet().z, 0, 1e-3);
    EXPECT_EQ(hero().health, 100 - 2 * 6);
    play("1 left\n1 right");
    EXPECT_EQ(player_holder(world()), ogre);
    play("1 attack\n1");
    EXPECT_EQ(player_holder(world()), no_entity);
    EXPECT_GT(vitals("ogre").stagger, 0);
}

TEST_F(Blows, NoProjectilePassesAThinWallAtAnySpeed) {
    level.object("Wall").box({-9, 0, -5.01f}, {0, 9, -5});
    dummy("hidden", {-3, 0, -5.4f});
    dummy("exposed", {3, 0, -5.4f});
    fight();
    Random random{7};
    constexpr int shots = 40;
    for (int i = 0; i < shots; ++i) {
        for (const float x : {-3.0f, 3.0f}) {
            launch(world(), {.position = {x, 1, random.between(-4.9f, 0)},
                             .velocity = {0, 0, -random.between(5, 900)},
                             .radius = 0.5f,
                             .blow = {.source = world().player, .damage = 1}});
        }
    }
    play("70");
    EXPECT_EQ(wounds("hidden"), 0);
    EXPECT_EQ(wounds("exposed"), shots);
    EXPECT_TRUE(world().combat.projectiles.empty());
}

TEST_F(Blows, AnEnemysProjectilePassesItsFellowsAndLightsTheWay) {
    dummy("caster", {0, 0, -8});
    dummy("fellow", {0, 0, -4});
    fight();
    launch(world(), {.position = {0, 1, -8},
                     .velocity = {0, 0, 10},
                     .blow = {.source = world().find("caster"), .damage = 9}});
    play("12");
    ASSERT_EQ(picture().lights.size(), 1);
    EXPECT_NEAR(picture().lights[0].position.z, -8 + 10 * 12 / 60.0, 1e-3);
    play("60");
    EXPECT_EQ(wounds("fellow") + wounds("caster"), 0);
    EXPECT_EQ(hero().health, 91);
}

TEST_F(Blows, HeadBobMovesOnlyThePicture) {
    const auto walk = [&](const char* bob) {
        fight({.overrides = {{"player.head_bob", bob}}});
        float lowest = infinity;
        play("60 forward", [&] { lowest = std::min(lowest, picture().view.eye.position.y); });
        return std::tuple{world().eye.now.position.y - lowest, world().eye.now.position, feet()};
    };
    const auto [still_dip, still_eye, still_feet] = walk("0");
    const auto [dip, eye, bobbing_feet] = walk("1");
    EXPECT_NEAR(still_dip, 0, 1e-4);
    EXPECT_GT(dip, 0.03);
    EXPECT_EQ(eye, still_eye);
    EXPECT_EQ(bobbing_feet, still_feet);
}

TEST_F(Blows, LessFlashingSoftensTheRed) {
    const auto red = [&](const char* less) {
        fight({.overrides = {{"look.less_flashing", less}}});
        strike(world(), {.target = world().player, .damage = 30});
        play("1");
        return picture().quads.at(1).colour.r;
    };
    EXPECT_LT(2 * red("true"), red("false"));
}

TEST_F(Blows, KnockBackAsFarInAJumpAndOverAnEdgeAsOnTheGround) {
    for (const auto& [z, before] : {std::pair{0.0f, "1 jump\n3"}, {29.9f, "4"}}) {
        fight({.position = Vec3{0, 0, z}});
        play(before);
        strike(world(), {.target = world().player, .knock_back = 1, .from = Vec3{0, 0, z - 1}});
        play("50");
        EXPECT_NEAR(feet().z, z + 1, 0.05);
    }
}

}  // namespace
}  // namespace murk::test
