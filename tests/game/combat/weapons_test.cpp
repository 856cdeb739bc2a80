#include "game/combat/weapons.hpp"
#include "game/combat/arena.hpp"
#include "game/figure/figure.hpp"
#include "ui/hud/hud.hpp"

namespace murk::test {
namespace {

class Weapons : public Arena {
protected:
    int shells() { return count_of(game->progress().inventory, "shells"); }
    std::string hero_clip() {
        const Figure& figure = world().registry.get<Figure>(world().player);
        return playing_clip(figure.animator, *figure.model)->name;
    }
    std::size_t hud_quads() {
        std::vector<Quad> quads;
        draw_hud(quads, *game, Theme{*content, world().settings.ui});
        return quads.size();
    }
};

TEST_F(Weapons, ASwingMeetsWhatIsInReachAndArcAndNotBehindAWall) {
    arm("damage = 10\nreach = 3\narc = 90\nwind_up = 0.5");
    // Seen from 3 m, a dummy is 6.7 degrees from its middle to its edge.
    dummy("near", look_direction(0) * 3.3f);
    dummy("far", look_direction(-20) * 3.4f);
    dummy("edge", look_direction(-51) * 3.0f);
    dummy("aside", look_direction(53) * 3.0f);
    dummy("walled", look_direction(30) * 2.5f);
    level.object("Wall").box({-1, 0, -1.3f}, {-0.5f, 3, -1.29f});
    fight();
    play("1 attack\n29");
    EXPECT_EQ(wounds("near"), 0);
    play("1");
    EXPECT_EQ(wounds("near"), 10);
    EXPECT_EQ(wounds("edge"), 10);
    for (const char* missed : {"far", "aside", "walled"}) EXPECT_EQ(wounds(missed), 0) << missed;
}

TEST_F(Weapons, AHastyBlowHasOnlyThePowerThatHasComeBack) {
    arm("damage = 100\nwind_up = 0.2\nrecovery = 0.3\nrecharge = 2");
    dummy("ogre", {0, 0, -1.5f});
    fight();
    play("1 attack\n70\n1 attack\n20");  // a second after the first blow struck
    EXPECT_NEAR(wounds("ogre"), 100 + 50, 0.1);
    play("130\n1 attack\n20");
    EXPECT_NEAR(wounds("ogre"), 250, 0.1);
}

TEST_F(Weapons, ASpellCostsMagicAndMeetsWhatCrawls) {
    arm("slot = 'spell'\ndamage = 20\nmagic_cost = 4", "magic = 9\nmagic_recovery = 0");
    dummy("slug", {0, 0, -5}).property("height", 0.7);
    fight();
    for (int i = 0; i < 3; ++i) play("1 magic\n89");
    EXPECT_EQ(hero().magic, 1);
    EXPECT_EQ(wounds("slug"), 40);
}

TEST_F(Weapons, AGunSpendsAndLoadsItsRoundsInEitherView) {
    arm("damage = 7\nammo = 'shells'\nmagazine = 2\nreload_seconds = 1", "items.shells = 3");
    dummy("ogre", {0, 0, -9});
    for (const bool fixed : {false, true}) {
        SCOPED_TRACE(fixed);
        if (fixed) use_fixed_camera();
        fight();
        play("1 aim attack\n58 aim");
        EXPECT_EQ(rounds_loaded(world(), "arm"), 0);
        play("1 aim");
        EXPECT_EQ(rounds_loaded(world(), "arm"), 2);
        play("1 aim attack\n40 aim\n1 reload\n70");
        EXPECT_EQ(rounds_loaded(world(), "arm"), 2);
        EXPECT_EQ(shells(), 0);
        for (int i = 0; i < 4; ++i) play("1 aim attack\n40 aim");
        EXPECT_EQ(wounds("ogre"), 3 * 7);
    }
}

TEST_F(Weapons, TheStanceTurnsToTheNearestEnemyInSightAndThenByHand) {
    arm("damage = 5\neffect = 'frost'");
    use_fixed_camera();
    dummy("walled", {3, 0, 0});
    level.object("Wall").box({2, 0, -1}, {2.1f, 3, 1});
    dummy("behind", {-4, 0, 4});
    dummy("far", {0, 0, -9});
    fight();
    play("1 attack\n60");
    EXPECT_EQ(wounds("far"), 0) << "not aiming";
    play("20 aim forward");
    EXPECT_NEAR(game->status().yaw, 135, 0.01);
    EXPECT_NEAR(glm::length(horizontal(feet())), 0, 1e-3);
    EXPECT_EQ(hero_clip(), "aim");
    play("1 aim attack");
    EXPECT_EQ(hero_clip(), "fire");
    play("60 aim\n30 aim right\n30 aim");
    EXPECT_EQ(wounds("behind"), 5);
    EXPECT_NEAR(game->status().yaw, 135 - 0.8 * 150 / 2, 0.01);
}

TEST_F(Weapons, AHeroInDangerLimps) {
    arm("damage = 5", "limp_speed = 0.5");
    use_fixed_camera();
    fight();
    hero().health = 25;
    play("20 forward");
    const float from = feet().z;
    play("60 forward");
    EXPECT_NEAR(from - feet().z, 3 * 0.5, 0.01);
    EXPECT_EQ(hero_clip(), "limp");
}

TEST_F(Weapons, TheWeaponIsInFrontInFirstPersonAndInHandUnderACamera) {
    GltfBuilder stick;
    stick.object("stick").box({-0.02f, 0, -0.02f}, {0.02f, 1, 0.02f});
    stick.write(folder / "models/stick.glb");
    arm("damage = 5\nmodel = 'stick'");
    fight();
    EXPECT_EQ(picture().foremost.mesh.indices.size(), 36);
    use_fixed_camera();
    fight();
    EXPECT_TRUE(picture().foremost.mesh.indices.empty());
    const std::size_t armed = picture().moving.mesh.indices.size();
    unequip_item(game->progress().inventory, "arm");
    EXPECT_EQ(armed - picture().moving.mesh.indices.size(), 36);
}

TEST_F(Weapons, AHeldWeaponWithNoRoundIsItsEmptyModel) {
    GltfBuilder bow;
    bow.object("bow").box({-0.02f, 0, -0.02f}, {0.02f, 1, 0.02f});
    bow.write(folder / "models/bow_empty.glb");
    bow.object("bolt").box({0, 0, 0}, {0.02f, 0.02f, 0.4f});
    bow.write(folder / "models/bow.glb");
    arm("damage = 5\nmodel = 'bow'\nammo = 'shells'\nmagazine = 1", "items.shells = 5");
    fight();
    const auto boxes = [&] { return picture().foremost.mesh.indices.size() / 36; };
    EXPECT_EQ(boxes(), 1);
    play("1 reload\n90");
    EXPECT_EQ(boxes(), 2);
    play("1 attack\n2");
    EXPECT_EQ(boxes(), 1);
}

TEST_F(Weapons, TheDisplayShowsOnlyWhatMatters) {
    fight();
    EXPECT_EQ(hud_quads(), 0) << "a game with no rules";
    arm("damage = 5\nammo = 'shells'");
    fight();
    EXPECT_GT(hud_quads(), 0);
    fight({.overrides = {{"ui.hud", "false"}}});
    EXPECT_EQ(hud_quads(), 0);

    use_fixed_camera();
    fight();
    EXPECT_EQ(hud_quads(), 0);
    play("1 aim");
    EXPECT_GT(hud_quads(), 0);
    strike(world(), {.target = world().player, .damage = 1});
    play("60");
    EXPECT_GT(hud_quads(), 0);
    play("180");
    EXPECT_EQ(hud_quads(), 0);
}

TEST_F(Weapons, AKeyThatCanDoNothingIsAnError) {
    arm("slot = 'armour'\nreach = 2");
    EXPECT_THAT([&] { begin(); }, testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(
                                      "items.toml:8: error: 'reach' does nothing on [arm]")));
}

}  // namespace
}  // namespace murk::test
