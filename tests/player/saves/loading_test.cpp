#include "game/mechanism/door.hpp"
#include "player/saves/small_game.hpp"

namespace murk::test {
namespace {

class Loading : public Theatre {
protected:
    void new_level(float floor = 0, Vec2 corner = Vec2{20}) {
        level = {};
        level.object("start").at({-19, floor, -19}).property("entity", "spawn");
        level.object("Floor").floor({-20, -20}, corner, floor);
    }
    SaveSlots& shelf() { return *session->interface().services.saves; }
    void add_save_point() {
        level.object("Candle")
            .at({0, 0, -1.5f})
            .box({-0.3f, 0, -0.3f}, {0.3f, 1.5f, 0.3f})
            .property("entity", "save_point")
            .property("place", "Chapel");
    }
};

TEST_F(Loading, DataComesBackExactlyAndLoadRunsInPlaceOfStartAndSpawn) {
    add_cellar();
    puppet("Elf").property("script", "elf");
    script("elf", R"(return {
        spawn = function(self) murk.flags.spawns = (murk.flags.spawns or 0) + 1 self.data.me = self end,
        load = function(self) murk.flags.elf = self.data.me == self end })");
    script("game", R"(
        murk.flags.reads = (murk.flags.reads or 0) + 1
        murk.spawn("marker", murk.vec(0, 0, 0))
        return {
        start = function()
            murk.flags.starts = (murk.flags.starts or 0) + 1
            local gone = murk.spawn("prop", murk.vec(0, 0, 0), { name = "gone" })
            gone:remove()
            murk.data.all = { 3, 3.0, 0.1, math.maxinteger, -math.huge, "a\0\xff\"é", false,
                murk.vec(0.1, 2, 3), murk.find("Elf"), gone, { [true] = { [2.5] = "deep" } } }
            murk.travel("cellar")
        end,
        load = function()
            local all = murk.data.all
            assert(math.type(all[1]) == "integer" and math.type(all[2]) == "float" and all[3] == 0.1)
            assert(all[4] == math.maxinteger and all[5] == -math.huge and all[6] == "a\0\xff\"é")
            assert(all[7] == false and all[8].x == 0.1 and all[9].data.me == all[9] and all[9].exists)
            assert(not all[10].exists and all[10].name == "gone" and all[11][true][2.5] == "deep")
            murk.flags.loaded = true
        end })");
    begin();
    play("60");
    save_and_load();
    save_and_load();
    EXPECT_EQ(flag("loaded"), "true");
    EXPECT_EQ(flag("elf"), "nil");
    session->game().travel("main", "");
    play("60");
    EXPECT_EQ(flag("elf"), "true");
    for (const char* once : {"starts", "spawns", "reads"}) EXPECT_EQ(flag(once), "1") << once;
    EXPECT_EQ(world().find("marker#2"), no_entity);
    EXPECT_FALSE(session->met_error());
}

TEST_F(Loading, WhatCannotBeSavedIsNamedAndTheRestIsKept) {
    script("game", R"(return {
        start = function()
            local data, wide = murk.data, {}
            data.kept, data.act, data.ring = 7, print, {}
            data.ring.next = data.ring
            local deep = data
            for _ = 1, 500 do deep.d = {} deep = deep.d end
            murk.save()
        end,
        load = function() murk.flags.kept = murk.data.kept end })");
    begin();
    EXPECT_THAT(log(), AllOf(HasSubstr("murk.data.act was left out of the save: it is a function"),
                             HasSubstr("murk.data.ring.next was"), HasSubstr("40 tables deep")));
    session->restore(shelf().load(autosave_slot).value());
    EXPECT_EQ(flag("kept"), "7");

    begin_with(
        "local t = { ('x'):rep(5000) } for _ = 1, 35 do t = { t, t } end murk.data.t = t "
        "murk.save()");
    EXPECT_THAT(log(), HasSubstr("16 MB"));
    EXPECT_TRUE(shelf().load(autosave_slot));
}

TEST_F(Loading, ANamedSpawnAtATopLevelGivesTheEntityThatWasSaved) {
    script("game", R"(
        local lamp = murk.spawn("prop", murk.vec(1, 0, 0), { name = "lamp" })
        return {
        start = function() lamp.position, lamp.data.oil = murk.vec(5, 0, 0), 7 end,
        load = function() murk.flags.seen = lamp.data.oil .. " " .. #murk.all("prop") end })");
    begin();
    save_and_load();
    EXPECT_EQ(flag("seen"), "7 1");
    EXPECT_EQ(position_of("lamp").x, 5);
}

TEST_F(Loading, WhatIsCheapToHoldButDearToWriteIsSavedWithinTheLimit) {
    begin_with(R"(
        local t = { murk.spawn("prop", murk.vec(0, 0, 0), { name = ("x"):rep(9000) }) }
        for _ = 1, 12 do t = { t, t } end
        murk.data.t = t murk.save())");
    EXPECT_THAT(log(), HasSubstr("16 MB"));
    EXPECT_LT(write_json(session->snapshot()).size(), 16 << 20);

    // Lua would walk a million empty places at each of the 30,000 meetings.
    begin_with(R"(
        local hollow = {}
        for i = 1, 1e6 do hollow[i] = i end
        for i = 2, 1e6 do hollow[i] = nil end
        for i = 1, 3e4 do murk.data[i] = hollow end
        murk.save())");
    EXPECT_EQ(log(), "");
    EXPECT_TRUE(shelf().load(autosave_slot));
}

TEST_F(Loading, APromptTooLongForAnyScriptToHaveSetIsIgnored) {
    puppet("Elf").property("script", "elf");
    script("elf", "return { prompt = 'Greet', use = function() end }");
    begin();
    Datum saved = session->snapshot();
    Datum* place = &saved;
    for (const char* key : {"scripts", "levels", "main", "Elf", "prompt"})
        place = &make_child(*place, key);
    for (const std::size_t size : {10'000, 10'001}) {
        place->value = std::string(size, '{');
        session->restore(saved);
        EXPECT_EQ(world().registry.get<Usable>(world().find("Elf")).prompt.size(),
                  size == 10'000 ? size : 5);
    }
}

TEST_F(Loading, WhatThePlayerNeverChangedFollowsTheMakersEdits) {
    const auto furnish = [&](float x, const std::string& coin) {
        new_level();
        puppet("Idler").at({x, 0, -5});
        puppet("Rover").at({x, 0, -8});
        level.object(coin).at({9, 0, 0}).property("entity", "prop");
        for (const char* name : {"Opened", "Untouched"}) {
            level.object(name)
                .at({x, 0, name[0] == 'O' ? 5 : 9})
                .box({0, 0, 0}, {1, 2, 0.2f})
                .property("entity", "door")
                .property("locked", x > 0);
        }
    };
    furnish(0, "Coin");
    level.object("Doomed").property("entity", "prop");
    begin_with(R"(murk.find("Opened").open = true
                  murk.find("Rover").position = murk.vec(-7, 0, 0)
                  murk.find("Coin"):remove())");
    play("90");
    save_and_load([&] {
        furnish(3, "Gold coin");
        level.object("Added").at({1, 0, 1}).property("entity", "prop");
    });
    play("5");
    const auto door = [&](const char* name) {
        return world().registry.get<Door>(world().find(name));
    };
    EXPECT_EQ(position_of("Idler").x, 3);
    EXPECT_EQ(position_of("Rover").x, -7);
    EXPECT_EQ(position_of("Opened").x, 3);
    EXPECT_EQ(door("Opened").progress, 1);
    EXPECT_TRUE(door("Untouched").locked);
    EXPECT_EQ(world().find("Gold coin"), no_entity);
    EXPECT_EQ(world().find("Doomed"), no_entity);
    EXPECT_NE(world().find("Added"), no_entity);
}

TEST_F(Loading, ThePlayerFindsAFloorThatHasMovedOrElseTheSpawn) {
    begin();
    play("30 forward\n20");
    const float z = feet().z;
    for (const float height : {1.5f, -12.0f}) {
        save_and_load([&] { new_level(height); });
        play("5");
        EXPECT_LT(glm::distance(feet(), Vec3{0, height, z}), 0.02f);
    }
    save_and_load([&] { new_level(0, Vec2{-15}); });
    EXPECT_EQ(feet(), Vec3(-19, 0, -19));
}

TEST_F(Loading, ALevelOrAnItemMayHaveGone) {
    add_cellar();
    folder.write("items.toml", "[herb]\nheal = 1\n[gem]\nprice = 1\n");
    begin_with("murk.give('herb') murk.give('gem') murk.flags.met = true murk.travel('cellar')");
    play("60");
    save_and_load([&] {
        std::filesystem::remove(folder / "levels/cellar.glb");
        folder.write("items.toml", "[apple]\nheal = 2\n[herb]\nheal = 1\n");
        script("game", "return { load = function() murk.flags.herbs = murk.count('herb') end }");
    });
    EXPECT_EQ(session->game().status().level, "main");
    EXPECT_EQ(flag("met"), "true");
    EXPECT_EQ(flag("herbs"), "1");
    EXPECT_TRUE(player_can_walk());
}

TEST_F(Loading, AnAutosaveWaitsForTheCutsceneBeyondAnExit) {
    add_cellar();
    SmallGame::add_exit(level, {2, 0, 0}, "cellar");
    script("game", R"(return { arrive = function(level)
        if level == "cellar" then murk.cutscene(function() murk.wait(2) murk.flags.seen = true end) end
    end })");
    begin();
    play("40 right\n60");
    ASSERT_EQ(session->game().status().level, "cellar");
    EXPECT_TRUE(shelf().slot(autosave_slot).empty());
    play("120");
    EXPECT_EQ(shelf().slot(autosave_slot).label.value().place, "cellar");
    session->restore(shelf().load(autosave_slot).value());
    EXPECT_EQ(flag("seen"), "true");
}

TEST_F(Loading, ACameraAndAFadeThatAWaitingHookHeldAreGivenBack) {
    begin_with("murk.camera{ eye = murk.vec(0, 9, 0) } murk.fade(1, 0) murk.wait(99)");
    play("5");
    ASSERT_EQ(session->game().fade.darkness, 1);
    save_and_load();
    play("30");
    EXPECT_EQ(session->game().fade.darkness, 0);
    EXPECT_LT(world().eye.now.position.y, 2);
}

TEST_F(Loading, ASavePointAsksBeforeReplacingAndDeathContinuesFromIt) {
    add_save_point();
    begin();
    play("5\n1 use\n1");
    ASSERT_EQ(screen(), "save");
    play("1 confirm\n2\n1 confirm\n1");
    EXPECT_EQ(screen(), "");
    const auto serial = [&] { return shelf().slot(1).label.value().serial; };
    EXPECT_EQ(shelf().slot(1).label.value().place, "Chapel");

    play("1 use\n1\n1 confirm\n1\n1 confirm\n1");
    EXPECT_EQ(serial(), 1);
    session->game().flags["at_save"] = true;
    play("1 confirm\n1\n1 back\n1 confirm\n2\n1 confirm\n1");
    EXPECT_EQ(serial(), 2);

    session->game().flags["after"] = true;
    session->game().progress().character.health = 0;
    session->game().wants_autosave = true;
    play("400");
    ASSERT_EQ(screen(), "game_over");
    EXPECT_TRUE(shelf().slot(autosave_slot).empty());
    play("1 confirm\n1");
    EXPECT_EQ(flag("at_save"), "true");
    EXPECT_EQ(flag("after"), "nil");
    EXPECT_TRUE(player_can_walk());
}

TEST_F(Loading, TheDemoSavesNothingAndAnyKeyOrItsEndReturnsToTheTitle) {
    game_toml = "demo = \"tour\"\n";
    EXPECT_THAT([&] { bake(); }, testing::ThrowsMessage<std::runtime_error>(
                                     AllOf(HasSubstr("game.toml:2"), HasSubstr("tour"))));
    folder.write("replays/tour.replay", "50\n1 confirm\n60 forward\n");
    script("game", "return { start = murk.save }");
    begin(true);
    for (const char* ending : {"45", "3 confirm"}) {
        session->interface().request = {Request::Kind::Demo};
        play("20");
        ASSERT_TRUE(session->in_demo());
        EXPECT_LT(feet().z, -0.5f);
        play(ending);
        EXPECT_FALSE(session->in_demo());
        EXPECT_EQ(screen(), "title");
        EXPECT_TRUE(shelf().slot(autosave_slot).empty());
    }
}

}  // namespace
}  // namespace murk::test
