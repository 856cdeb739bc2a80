#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

class Story : public Theatre {
protected:
    Story() { game_toml = "[ui]\ntext_speed = 0\n"; }

    void expect_all_given_back() {
        play("60");
        EXPECT_FALSE(world().scripted_view);
        EXPECT_EQ(session->game().fade.darkness, 0);
        EXPECT_TRUE(player_can_walk());
    }
};

TEST_F(Story, SayAndChooseWaitForThePlayer) {
    begin_with(R"(
        murk.say("100%s {} %n", "Ilse")
        murk.flags.answer = murk.choose("Which?", { "One", "Two", "Three" }))");
    play("300");
    EXPECT_TRUE(session->interface().dialogue().is_open());
    play("1 confirm\n5\n1 back\n5");
    EXPECT_EQ(flag("answer"), "nil");
    play("1 confirm");
    EXPECT_EQ(flag("answer"), "2");
    EXPECT_EQ(log(), "");
}

TEST_F(Story, EscapeLeavesOnlyAQuestionThatCanBeLeft) {
    begin_with(R"(
        print(murk.choose("?", { "Yes", false, "No", "Maybe" }, nil, { cancel = 3 }))
        print(murk.choose("?", { "Yes", false }, nil, { cancel = 2 })))");
    play("20\n1 pause");  // a pad's Start
    EXPECT_EQ(screen(), "pause");
    play("1\n1 cancel\n1\n3 cancel pause\n20");
    EXPECT_EQ(screen(), "");
    play("1 cancel pause");
    EXPECT_EQ(screen(), "pause");
    EXPECT_EQ(log(), "3\n");
}

TEST_F(Story, ASparePressDoesNotStartTheTalkAgain) {
    script("talker", "return { use = function() murk.say('Hm') print('said') end }");
    puppet("Talker").property("script", "talker");
    begin();
    play("5\n1 use\n20\n1 use\n10\n1 use\n10\n1 use\n10");
    EXPECT_FALSE(session->interface().dialogue().is_open());
    EXPECT_EQ(log(), "said\n");
    play("1 use\n2");
    EXPECT_TRUE(session->interface().dialogue().is_open());
}

TEST_F(Story, TheWeaponIsLoweredWhileSomebodySpeaks) {
    folder.write("items.toml", "[stick]\nslot = 'weapon'\ndamage = 1\nmodel = 'puppet'\n");
    begin_with("murk.give('stick') murk.wait(1) murk.say('Hm')");
    const auto shows_weapon = [&] {
        Frame frame;
        session->draw(1, frame);
        return !frame.foremost.mesh.indices.empty();
    };
    play("50");
    EXPECT_TRUE(shows_weapon());
    play("40");
    EXPECT_FALSE(shows_weapon());
    play("1 confirm\n30");
    EXPECT_TRUE(shows_weapon());
}

TEST_F(Story, SpeakersTakeTurnsAndKeepTheirOwnAnswers) {
    begin_with(R"(
        murk.start(function() murk.wait(0.1) print("late", murk.choose("?", { "a", "b" })) end)
        murk.start(function() print("early", murk.choose("?", { "a", "b" })) end))");
    play("20\n1 back\n5\n1 confirm\n5\n1 confirm\n5");
    EXPECT_EQ(log(), "early\t2\nlate\t1\n");
}

TEST_F(Story, WaitsAreCountedInTicks) {
    begin_with(R"(
        local function ticks(work, ...)
            local before = murk.time()
            work(...)
            return math.floor((murk.time() - before) * 60 + 0.5)
        end
        print(ticks(murk.wait), ticks(murk.wait, 0), ticks(murk.wait, 0.1), ticks(murk.fade, 1, 0.5),
            ticks(murk.camera, { fov = 30 }), ticks(murk.camera, { fov = 40, seconds = 2 })))");
    play("200");
    EXPECT_EQ(log(), "1\t1\t6\t30\t0\t120\n");
    EXPECT_EQ(session->game().fade.darkness, 1);
}

TEST_F(Story, TheCameraGlidesToItsShot) {
    begin_with(R"(
        murk.camera { eye = murk.vec(0, 2, 0), target = murk.vec(0, 2, -1) }
        murk.camera { eye = murk.vec(8, 2, 0), target = murk.vec(4, 6, 0), fov = 90, seconds = 1,
            ease = false })");
    play("15");
    EXPECT_LT(glm::distance(world().eye.now.position, {2, 2, 0}), 1e-4);
    play("60");
    EXPECT_LT(
        glm::distance(world().eye.now.rotation * Vec3{0, 0, -1}, glm::normalize(Vec3{-1, 1, 0})),
        1e-4);
    EXPECT_NEAR(world().projection[1][1], 1, 1e-4);
}

TEST_F(Story, TheCameraCutsToOneOfTheLevels) {
    level.object("High").at({1, 5, 2}).camera(40);
    begin_with("murk.camera('High') murk.wait(0.5) murk.camera()");
    play("10");
    EXPECT_LT(glm::distance(world().eye.now.position, {1, 5, 2}), 1e-4);
    play("30");
    EXPECT_NEAR(world().eye.now.position.y, 1.65, 0.02);
}

TEST_F(Story, ACutsceneGivesEverythingBackHoweverItEnds) {
    add_cellar();
    puppet("Imp", 5).property("script", "imp");
    for (const std::string ending :
         {"", "error('oh')", "while true do end", "local s = ('x'):rep(1 << 40)",
          "self:remove() murk.wait(0.1)", "murk.travel('cellar')",
          "murk.flags.doomed = true murk.wait(99)", "murk.flags.sent = true murk.wait(0.9)"}) {
        SCOPED_TRACE(ending);
        script("game", R"(return { tick = function()
            if murk.flags.doomed then murk.find("Imp"):remove() end
            if murk.flags.sent then murk.start(murk.travel, "cellar") end
            murk.flags.doomed, murk.flags.sent = nil, nil
        end })");
        script("imp", R"(return { spawn = function(self) murk.cutscene(function()
            murk.camera { eye = murk.vec(3, 3, 3) }
            murk.cutscene(murk.fade, 1, 0.5) )" +
                          ending + " end) end }");
        begin();
        EXPECT_FALSE(player_can_walk());
        EXPECT_TRUE(world().scripted_view);
        play("40");
        expect_all_given_back();
    }
}

TEST_F(Story, AHookThatFailsOutsideACutsceneLosesTheCameraToo) {
    begin_with("murk.camera { fov = 20 } murk.fade(1, 0.1) error('oh')");
    expect_all_given_back();
    EXPECT_EQ(log(), "scripts/game.lua:1: error: oh\n");
}

TEST_F(Story, ACutscenePassesResultsAndErrorsOn) {
    begin_with(R"(
        print(murk.cutscene(function(a, b) murk.wait() return b, a end, 1, 2))
        print(pcall(murk.cutscene, function() murk.wait() error("oh", 0) end))
        murk.cutscene(function()
            murk.wait()
            murk.sound("bel")
        end))");
    play("5");
    EXPECT_THAT(log(),
                StartsWith("2\t1\nfalse\toh\nscripts/game.lua:6: error: nothing in sounds/"));
}

TEST_F(Story, FlagsKeepTheirTypes) {
    begin_with(R"(
        local flags = murk.flags
        flags.c, flags.b, flags.a, flags.d, flags.e = 6 / 2, 0.1, "7", false, 1
        flags.e = nil
        for name, value in pairs(flags) do print(name, type(value), value) end)");
    EXPECT_EQ(log(), "a\tstring\t7\nb\tnumber\t0.1\nc\tnumber\t3\nd\tboolean\tfalse\n");
    EXPECT_EQ(session->game().flags.at("c"), Value{3.0});
}

}  // namespace
}  // namespace murk::test
