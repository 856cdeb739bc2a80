// Companions, changing the hero, and the maker's own door.
#include "game/combat/weapons.hpp"
#include "game/interaction/use.hpp"
#include "game/mechanism/door.hpp"
#include "game/things/survival.hpp"

namespace murk::test {
namespace {

class Companions : public Survival {
protected:
    GltfObject& ada(Vec3 at) { return put("Ada", "npc", at).property("follow", true); }
    float gap() { return glm::distance(position_of("Ada"), feet()); }
    /// An exit 2 m ahead leads to the cellar, and one 3 m ahead of its stairs leads back.
    GltfObject& add_exits() {
        GltfBuilder cellar;
        cellar.object("Floor").floor({-10, -10}, {10, 10});
        cellar.object("start").at({5, 0, 0}).property("entity", "spawn");
        cellar.object("Back")
            .at({5, 0, -3})
            .box({-1, 0, -1}, {1, 2, 0})
            .property("entity", "exit")
            .property("level", "main");
        cellar.write(folder / "levels/cellar.glb");
        return put("Down", "exit", {0, 0, -2})
            .box({-1, 0, -1}, {1, 2, 0})
            .property("level", "cellar");
    }
    void go_through() {
        for (int i = 0; i < 200 && !session->game().travelling(); ++i) play("1 forward");
        while (session->game().travelling()) play("1");
        play("2");
    }
};

TEST_F(Companions, OneFollowsRoundAWallWithoutJumpingAndIsSaved) {
    ada({0, 0, 1.5f});
    level.object("Wall").box({0.6f, 0, -4}, {0.7f, 3, 4});
    const std::vector<std::string> walk{"100 forward", "1 look=-90,0\n30 forward",
                                        "1 look=-90,0\n100 forward", "90"};
    expect_exact_across_saves(walk);
    begin();
    for (const std::string& line : walk) {
        for_each_tick(line, [&](const TickInput& input) {
            const Vec3 before = position_of("Ada");
            session->tick(input);
            ASSERT_LT(glm::distance(before, position_of("Ada")), 0.12f);
        });
    }
    EXPECT_LT(gap(), 2);
    EXPECT_GT(position_of("Ada").x, 0.7f);
}

TEST_F(Companions, OneOpensADoorThatHasShutBehindThePlayer) {
    ada({0, 0, 6});
    level.object("Wall").box({-20, 0, -2.1f}, {-0.6f, 3, -2}).box({0.6f, 0, -2.1f}, {20, 3, -2});
    put("Door", "door", {-0.6f, 0, -2})
        .box({0, 0, -0.1f}, {1.2f, 2.2f, 0})
        .property("open", true)
        .property("seconds", 0.2);
    script("game", R"(return { tick = function()
        if murk.player().position.z < -3.7 and not murk.flags.shut then murk.flags.shut, murk.find("Door").open = true, false end
    end })");
    begin();
    play("70 forward run\n180");
    EXPECT_EQ(flag("shut"), "true");
    EXPECT_TRUE(world().registry.get<Door>(world().find("Door")).open);
    EXPECT_LT(gap(), 2);
}

TEST_F(Companions, UnderTheFollowCameraOneWalksAbreastOrIsNotDrawnOverTheHero) {
    game_toml += "\n[levels.main.player]\nview = \"follow\"\n";
    ada({0, 0, 1.5f});
    level.object("Passage").box({0.6f, 0, -40}, {1, 3, -9}).box({-1, 0, -40}, {-0.6f, 3, -9});
    begin();
    const auto triangles = [&] {
        Frame frame;
        FrameBuilder{}.build(session->game(), 1, frame);
        return frame.moving.mesh.indices.size();
    };
    play("60 forward");
    for (int i = 0; i < 6; ++i) {
        play("10 forward");
        EXPECT_GT(std::abs(position_of("Ada").x - feet().x), 0.9f);
        EXPECT_LT(gap(), 1.8f);
    }
    const std::size_t with_both = triangles();
    play("400 forward\n60");
    ASSERT_LT(feet().z, -14);
    EXPECT_LT(gap(), 2.1f);
    EXPECT_LT(triangles(), with_both);
}

TEST_F(Companions, OneCatchesUpWhereItCannotWalk) {
    ada({0, 0, 1.5f});
    level.object("Tower").box({5, 0, -2}, {9, 4, 2});
    begin();
    put_player({7, 4, 0});
    play("240");
    EXPECT_NEAR(position_of("Ada").y, 4, 0.02f);
    EXPECT_GT(gap(), 0.6f);
}

TEST_F(Companions, OneComesThroughExitsAsTheSamePersonUntilToldToWait) {
    use_fixed_camera();
    ada({0, 0, 1.5f}).property("script", "ada");
    add_exits();
    script("ada", R"(return {
        spawn = function(self)
            murk.flags.spawns = (murk.flags.spawns or 0) + 1
            murk.data.ada, self.data.mood, self.model = self, "calm", "puppet"
            self:set_health(7)
        end,
        tick = function(self)
            murk.flags.seen = table.concat({ tostring(self == murk.data.ada), self.data.mood, self.model, self:health() }, " ")
            if murk.pressed "jump" then self.following = not self.following end
        end })");
    begin();
    for (const char* name : {"cellar", "main", "cellar"}) {
        go_through();
        ASSERT_EQ(world().level->name, name);
        EXPECT_LT(gap(), 1.5f);
        save_and_load();
        session->game().flags.erase("seen");
        play("2");
        EXPECT_EQ(flag("seen"), "true calm puppet 7 7");
    }
    play("1 jump");
    const Vec3 place = position_of("Ada");
    go_through();
    EXPECT_EQ(world().find("Ada"), no_entity);
    save_and_load();
    go_through();
    EXPECT_LT(glm::distance(position_of("Ada"), place), 0.01f);
    EXPECT_EQ(flag("spawns"), "1");
}

/// The independent answer is the same level with nobody else in it.
TEST_F(Companions, NeverHinderThePlayerInDeadEndsAndDoorways) {
    // A corridor that is just wide enough for one, with a door that slides across its middle.
    level.object("Corridor").room({-0.45f, 0, -4}, {0.45f, 2.5f, 1});
    put("Door", "door", {0, 0, -2})
        .box({-0.45f, 0, -0.1f}, {0.45f, 2.2f, 0})
        .property("slide", 1)
        .property("seconds", 0.3);
    // Companions leave a scripted door alone, so that it moves alike in both games.
    level.object("Door").property("script", "door").property("close_after", 0.5);
    script("door", "return { use = function(self) self.open = not self.open end }");
    const Content alone = bake();
    ada({0, 0, -1}).property("say", "Hello.").property("script", "fickle");
    put("Bea", "npc", {0, 0, -3}).property("follow", true).property("script", "fickle");
    script("fickle", R"(return { tick = function(self)
        if murk.pressed "magic" then self.following = not self.following end end })");
    content.emplace(bake());
    int overlaps = 0, uses = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Session without{alone, Start{.level = "main"}};
        session.emplace(*content, Start{.level = "main"});
        Random random{seed};
        for (int move = 0; move < 40; ++move) {
            TickInput input;
            input.hold(random.below(3) == 0 ? Action::Back : Action::Forward);
            if (random.below(2) == 0) input.hold(Action::Run);
            if (random.below(6) == 0) input.hold(Action::Magic);
            if (use_target(without.game().world()) != no_entity && random.below(2) == 0) {
                input.hold(Action::Use);
                ++uses;
            } else if (random.below(3) == 0) {
                input.look.x = random.between(160, 200);
            }
            for (std::uint32_t left = 5 + random.below(30); left > 0; --left) {
                without.tick(input);
                session->tick(input);
                input.look = {};
                input.release(Action::Use);
                ASSERT_EQ(feet(), without.game().status().position) << seed << ", " << move;
                overlaps += gap() < 0.6f ? 1 : 0;
            }
        }
    }
    EXPECT_GT(overlaps, 100);
    EXPECT_GT(uses, 8);
}

TEST_F(Companions, OnlyAnNpcFollowsAndNoneCanBeMadeSolid) {
    ada({0, 0, 1.5f});
    put("Mark", "marker", {});
    begin_with("murk.find('Mark').following = true");
    EXPECT_THAT(log(), HasSubstr("only an npc"));
    begin_with("murk.find('Ada').solid = true");
    EXPECT_THAT(log(), HasSubstr("could trap the player"));
}

using Heroes = Companions;

TEST_F(Heroes, EachKeepsTheirOwnModelStatisticsItemsAndWeaponModels) {
    use_fixed_camera();
    add_exits();
    std::filesystem::copy_file(folder / "models/lantern.glb", folder / "models/lantern_puppet.glb");
    folder.write("items.toml", "[herb]\n[gun]\nmodel = 'lantern'\ndamage = 1\n");
    folder.write("actors.toml", "[player]\nitems.herb = 2\nitems.gun = 1\nequipped = ['gun']\n");
    script("game", R"(return { tick = function()
        if murk.pressed "jump" then murk.hero(murk.hero() == "player" and "puppet" or "player") end
        if murk.pressed "magic" then murk.set_stats { health = 40 } murk.give("herb", 5) end
        murk.flags.now = table.concat({ murk.hero(), murk.player().model, murk.stats().health, murk.count "herb" }, " ")
    end })");
    const auto figure = [&] { return world().registry.get<Figure>(world().player).model->name; };
    expect_exact_across_saves({"1 jump\n1", "1 magic\n1"});
    EXPECT_EQ(flag("now"), "puppet puppet 40 5");
    EXPECT_EQ(equipped_weapon(world()), nullptr);
    EXPECT_EQ(find_weapon(world(), "gun")->carried, "lantern_puppet");
    play("20 forward");
    EXPECT_EQ(hero_clip(), "walk");
    go_through();
    play("1 jump\n1");
    save_and_load();
    go_through();
    EXPECT_EQ(flag("now"), "player  100 2");
    EXPECT_EQ(figure(), "(built-in figure)");
    EXPECT_EQ(equipped_weapon(world())->carried, "lantern");
    play("1 jump\n1");
    EXPECT_EQ(flag("now"), "puppet puppet 40 5");
    EXPECT_EQ(figure(), "puppet");
}

TEST_F(Heroes, AModelLastsFromLevelToLevelAndAnUnknownHeroChangesNothing) {
    add_exits();
    script("game", R"(return {
        start = function()
            murk.player().model = "puppet"
            murk.flags.refusal = select(2, pcall(murk.hero, "pupet"))
        end,
        arrive = function() murk.flags.now = murk.hero() .. " " .. murk.player().model end })");
    begin();
    go_through();
    EXPECT_EQ(flag("now"), "player puppet");
    EXPECT_THAT(flag("refusal"), HasSubstr("'puppet'"));
}

class OwnDoor : public Companions {
protected:
    /// A leaf that slides 1 m along X in `seconds`, before a camera that closes in from 4 m to 2 m.
    void add_door_model(const std::string& name, float seconds) const {
        GltfBuilder door;
        door.object("Leaf").box({0, 0, -0.1f}, {1, 2, 0});
        door.object("Eye").at({0, 1, 4}).camera(40);
        door.clip("LeafAction", {{"Leaf", "translation", {0, seconds}, {0, 0, 0, 1, 0, 0}}});
        door.clip("EyeAction", {{"Eye", "translation", {0, seconds}, {0, 1, 4, 0, 1, 2}}});
        door.write(folder / ("models/" + name + ".glb"));
    }
    /// Counts the ticks of the door, and draws the moment that it has been shown for one second.
    int show(Frame& frame) {
        begin();
        for (int i = 0; i < 200 && !session->game().door_ticks(); ++i) play("1 forward");
        int ticks = 0;
        for (; session->game().door_ticks(); ++ticks, play("1")) {
            if (ticks == 60) session->draw(0, frame);
        }
        return ticks;
    }
};

TEST_F(OwnDoor, PlaysItsClipThroughItsCamera) {
    add_door_model("gate", 2);
    add_door_model("door_transition", 3);
    add_exits().property("door", "gate");
    Frame frame;
    EXPECT_EQ(show(frame), 120);
    EXPECT_EQ(world().level->name, "cellar");
    EXPECT_LT(glm::distance(frame.view.eye.position, Vec3{0, 1, 3}), 1e-3f);
    EXPECT_NEAR(frame.view.projection[1][1], 1 / std::tan(glm::radians(20.0)), 1e-3);
    ASSERT_EQ(frame.moving.mesh.batches.size(), 1);
    EXPECT_NEAR(frame.moving.mesh.batches[0].bounds.min.x, 0.5f, 1e-3);
}

TEST_F(OwnDoor, TheModelCalledDoorTransitionIsTheDefault) {
    use_fixed_camera();
    add_door_model("door_transition", 3);
    add_exits();
    Frame frame;
    EXPECT_EQ(show(frame), 180);
}

}  // namespace
}  // namespace murk::test
