// Where one of the game's rules meets another.
#include "game/mechanism/door.hpp"
#include "game/progress/progress.hpp"
#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

class Seams : public Theatre {
protected:
    /// With no rules and no scripts, only a prompt draws anything.
    bool shows_prompt() {
        Frame frame;
        session->interface().draw({}, frame);
        return !frame.quads.empty();
    }
    void add_door() {
        level.object("Door")
            .at({-1, 0, -1.2f})
            .box({0, 0, 0}, {2, 2, 0.1f})
            .property("entity", "door")
            .property("rise", 0.1)
            .property("open", true);
    }
    void on_jump(const std::string& body) const {
        script("game",
               "return { tick = function() if murk.pressed('jump') then " + body + " end end }");
    }
};

TEST_F(Seams, WhatASkippedSceneStartedLeavesThePictureAlone) {
    begin_with(R"(murk.cutscene(function()
        murk.start(function()
            murk.wait(3)
            murk.camera { eye = murk.vec(0, 9, 0) }
            murk.fade(1, 0.5)
            murk.flags.carried_on = true
        end)
        murk.say("One.") murk.say("Two.")
    end))");
    play("5\n50 use\n300");
    EXPECT_EQ(flag("carried_on"), "true");
    EXPECT_EQ(session->game().fade.darkness, 0);
    EXPECT_FALSE(world().scripted_view);
}

TEST_F(Seams, AnOfferToSaveOutlastsASkip) {
    begin_with("murk.cutscene(function() murk.wait(5) murk.offer_save() murk.wait(5) end)");
    play("5\n50 use\n5");
    EXPECT_EQ(screen(), "save");
}

TEST_F(Seams, ASavedLevelThatASkippedSceneEntersRunsLoadAndNotSpawn) {
    add_cellar();
    puppet("Elf", 9).property("script", "elf");
    script("elf", R"(return {
        spawn = function(self) self.data.n, murk.flags.spawns = 7, (murk.flags.spawns or 0) + 1 end,
        load = function(self) murk.flags.loaded = self.data.n end })");
    script("game", R"(return {
        start = function() murk.travel("cellar") end,
        load = function() murk.cutscene(function() murk.wait(5) murk.travel("main") murk.wait(5) end) end })");
    begin();
    play("60");
    save_and_load();
    play("5\n50 use\n5");
    EXPECT_EQ(session->game().status().level, "main");
    EXPECT_EQ(flag("spawns"), "1");
    EXPECT_EQ(flag("loaded"), "7");
}

TEST_F(Seams, DeathInACutsceneEndsTheGameAfterItAndContinueGivesTheControlsBack) {
    on_jump(R"(murk.start(murk.cutscene, function()
        murk.fade(1) murk.player():hurt(999) murk.travel("cellar") murk.wait(5) end))");
    add_cellar();
    begin();
    session->game().wants_autosave = true;
    play("5\n1 jump\n300");
    EXPECT_EQ(screen(), "");
    play("40");
    ASSERT_EQ(screen(), "game_over");
    play("60\n1 confirm\n5");
    EXPECT_EQ(session->game().status().level, "main");
    EXPECT_EQ(session->game().fade.darkness, 0);
    EXPECT_TRUE(player_can_walk());
}

TEST_F(Seams, WhatAScriptDoesToThePlayerAsTheyLeaveGoesWithThem) {
    add_cellar();
    script("game", R"(return {
        level_up = function(level) murk.flags.level = level end,
        start = function()
            murk.fade(1) murk.player():hurt(30) murk.set_stats { experience = 50 } murk.travel("cellar")
        end })");
    begin();
    play("5");
    EXPECT_EQ(session->game().status().level, "cellar");
    EXPECT_EQ(session->game().status().health, 100 + 10 - 30);
    EXPECT_EQ(flag("level"), "2");
}

TEST_F(Seams, AScriptMayUseATraderAndRemoveThem) {
    folder.write("items.toml", "[herb]\nprice = 1\n[coins]\n");
    folder.write("actors.toml", "[player]\nmoney = 'coins'\n");
    puppet("Pedlar").property("sells", "herb");
    on_jump("local pedlar = murk.find('Pedlar') pedlar:use() pedlar:remove()");
    begin();
    play("1 jump\n5");
    EXPECT_EQ(world().find("Pedlar"), no_entity);
    EXPECT_EQ(screen(), "");
    EXPECT_EQ(log(), "");
}

TEST_F(Seams, NothingIsOfferedOfADoorLockedOpenOrToTheDead) {
    add_door();
    begin();
    Door& door = world().registry.get<Door>(world().find("Door"));
    for (const bool locked : {false, true, false}) {
        door.locked = locked;
        play("2");
        EXPECT_NE(shows_prompt(), locked);
    }
    world().progress.character.health = 0;
    play("2");
    EXPECT_FALSE(shows_prompt());
}

TEST_F(Seams, QuestsAndAnExitsLockComeThroughASave) {
    add_cellar();
    folder.write(
        "quests.toml",
        "[well]\nstages.ask = 'Ask.'\nstages.dig = 'Dig.'\n[cat]\nstages.find = 'Find.'\n");
    for (const bool locked : {false, true}) {
        level.object(locked ? "Shut" : "Free")
            .at({locked ? 9 : -9, 0, 0})
            .property("entity", "exit")
            .property("level", "cellar")
            .property("locked", locked);
    }
    script("game", R"(return {
        start = function()
            murk.advance_quest("well", "ask") murk.advance_quest("well", "dig") murk.finish_quest("cat")
            murk.find("Shut").locked, murk.find("Free").locked = false, true
        end,
        load = function()
            murk.flags.seen = ("%s %s %s %s %s"):format(murk.quest("well"), murk.advance_quest("well", "ask"),
                select(2, murk.quest("cat")), murk.find("Shut").locked, murk.find("Free").locked)
        end })");
    begin();
    save_and_load();
    EXPECT_EQ(flag("seen"), "dig false true false true");
}

TEST_F(Seams, AnActorWhoseFloorHasGoneGoesHome) {
    puppet("Elf", 5);
    begin_with("murk.find('Elf').position = murk.vec(15, 0, 0)");
    play("10");
    ASSERT_EQ(position_of("Elf").x, 15);
    save_and_load([&] {
        level = {};
        level.object("start").property("entity", "spawn");
        level.object("Floor").floor({-9, -9}, {9, 9});
        puppet("Elf", 5);
    });
    play("400");
    EXPECT_LT(glm::distance(position_of("Elf"), Vec3{0, 0, -5}), 0.1f);
}

TEST_F(Seams, ALevelMayHaveItsOwnInterfaceButNotItsOwnKeys) {
    add_cellar();
    game_toml = "[levels.cellar.ui]\ntext_colour = '#102030'\n";
    begin_with("murk.travel('cellar')");
    play("60");
    EXPECT_EQ(session->interface().theme().text().colour.b, 0x30);
    EXPECT_EQ(session->interface().theme().words("{use}"), "E");

    game_toml = "[levels.cellar.keys]\njump = 'J'\n";
    EXPECT_THAT([&] { bake(); },
                testing::ThrowsMessage<std::runtime_error>(
                    AllOf(HasSubstr("game.toml:3"), HasSubstr("the same in every level"))));
}

}  // namespace
}  // namespace murk::test
