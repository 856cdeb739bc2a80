// The less common keys of items.toml and actors.toml.
#include "core/format.hpp"
#include "game/combat/arena.hpp"
#include "game/enemy/lair.hpp"
#include "game/sheets/catalogue.hpp"
#include "ui/inventory/icons.hpp"

namespace murk::test {
namespace {

Aabb bounds_of(const MovingMesh& moving) {
    Aabb box;
    for (const Vertex& vertex : moving.mesh.vertices) box.add(vertex.position);
    return box;
}

using WeaponKeys = Arena;

TEST_F(WeaponKeys, AutomaticRepeatsAWeaponOrASpellWhileItsKeyIsHeld) {
    dummy("ogre", {0, 0, -3});
    for (const auto& [slot, key] : {std::pair{"weapon", "attack"}, {"spell", "magic"}}) {
        for (const bool automatic : {false, true}) {
            arm(
                format_text("slot = '{}'\ndamage = 1\neffect = 'fire'\nwind_up = 0.25\n"
                            "recovery = 0.25\nautomatic = {}",
                            slot, automatic));
            fight();
            play(format_text("120 {}\n60", key));
            EXPECT_EQ(wounds("ogre"), automatic ? 4 : 1) << slot;
        }
    }
}

TEST_F(WeaponKeys, SelfHealHealsAndHurtsNobody) {
    arm("slot = 'spell'\nself_heal = 15\nmagic_cost = 4", "magic_recovery = 0");
    dummy("ogre", {0, 0, -1});
    fight();
    hero().health = 50;
    play("1 magic\n89");
    EXPECT_EQ(hero().health, 65);
    EXPECT_EQ(hero().magic, 26);
    EXPECT_EQ(wounds("ogre"), 0);
}

TEST_F(WeaponKeys, AProjectileFallsByItsGravity) {
    arm("damage = 1\neffect = 'fire'\nprojectile_gravity = 2");
    fight();
    play("1 attack");
    const ActiveProjectile first = world().combat.projectiles.at(0);
    play("60");
    EXPECT_NEAR(world().combat.projectiles.at(0).position.y - first.position.y,
                first.velocity.y - 2.0 / 2, 0.02);
}

TEST_F(WeaponKeys, AHeldModelPlaysItsOwnClipsForAsLongAsTheDeedTakes) {
    GltfBuilder gun;
    gun.object("gun").box(Vec3{-0.01f}, Vec3{0.01f});
    gun.clip("idle", {{"gun", "translation", {0, 1}, {0, 10, 0, 0, 10, 0}}});
    gun.clip("attack", {{"gun", "translation", {0, 4}, {0, 20, 0, 0, 30, 0}}});
    gun.clip("reload", {{"gun", "translation", {0, 4}, {0, 40, 0, 0, 50, 0}}});
    gun.write(folder / "models/gun.glb");
    arm("damage = 1\nheld = 'gun'\nmagazine = 1\nrecovery = 1\nreload_seconds = 2");
    fight({.overrides = {{"player.fov", "60"}}});
    const auto raised_after = [&](std::string_view inputs) {
        play(inputs);
        const Frame& frame = picture();
        return glm::distance(bounds_of(frame.foremost).centre(), frame.view.eye.position);
    };
    EXPECT_NEAR(raised_after("30"), 10, 0.6);
    EXPECT_NEAR(raised_after("1 reload\n59"), 45, 0.6);
    EXPECT_NEAR(raised_after("70\n1 attack\n29"), 25, 0.6);
}

TEST_F(WeaponKeys, AHeroWithNoHandShowsTheWeaponToAimAndWithNoClipKeelsOver) {
    for (const float height : {1.0f, 2.0f}) {
        GltfBuilder post;
        post.object("post").box({-0.05f, 0, -0.05f}, {0.05f, height, 0.05f});
        post.write(folder / (height == 1 ? "models/stick.glb" : "models/post.glb"));
    }
    game_toml = "[player]\nmodel = 'post'\n";
    arm("damage = 5\nmodel = 'stick'");
    use_fixed_camera();
    fight();
    const std::size_t bare = picture().moving.mesh.indices.size();
    play("5 aim");
    EXPECT_EQ(picture().moving.mesh.indices.size() - bare, 36);
    EXPECT_LT(bounds_of(picture().moving).min.z, -0.4f) << "ahead of the chest";
    hero().health = 0;
    play("60");
    const Aabb fallen = bounds_of(picture().moving);
    EXPECT_LT(fallen.max.y, 0.3f);
    EXPECT_GT(fallen.max.z, 1.5f) << "backwards";
}

using RuleKeys = Lair;

TEST_F(RuleKeys, KeepAwayBacksOffToItsDistance) {
    actors("keep_away = 4\nattacks.spit = { kind = 'shoot', knock_back = 0 }\n");
    beast({0, 0, -2});
    begin();
    play("900");
    EXPECT_NEAR(gap_to_player(creature()), 4, 0.2);
    EXPECT_LT(health(), 1000);
}

TEST_F(RuleKeys, BelowHealthHoldsAnAttackBack) {
    actors("health = 100\nattacks.rage.below_health = 0.5\n");
    beast({0, 0, -2});
    begin();
    creature().vitals.health = 51;
    EXPECT_FALSE(until_state("attack", 200));
    creature().vitals.health = 50;
    EXPECT_TRUE(until_state("attack", 200));
}

TEST_F(RuleKeys, RoundsThatAScriptSetsAreFired) {
    folder.write("items.toml", "[gun]\ndamage = 1\nmagazine = 3\n");
    begin_with(R"(murk.give("gun") murk.flags.set = murk.rounds("gun", 2) murk.wait(1)
        murk.flags.left = murk.rounds("gun") murk.rounds("gun", 4))");
    play("1 attack\n70");
    EXPECT_EQ(flag("set"), "2");
    EXPECT_EQ(flag("left"), "1");
    EXPECT_THAT(log(), HasSubstr("from 0 to 3"));
}

TEST_F(RuleKeys, AnIconIsItsPictureGrownByWholePixels) {
    folder.write("items.toml", "[oil]\nicon = 'flask'\n");
    begin();
    std::vector<Quad> quads;
    Icons{*content}.draw(quads, world().progress.inventory.catalogue->get("oil"), {100, 100});
    EXPECT_EQ(quads.at(0).texture, content->get<Texture>("flask"));
    EXPECT_EQ(quads.at(0).place.width, 4 * 9);
    EXPECT_EQ(quads.at(0).place.height, 2 * 9);
}

}  // namespace
}  // namespace murk::test
