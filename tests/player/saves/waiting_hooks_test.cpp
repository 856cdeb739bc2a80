// A save never holds half of a hook's work, and loops never stop saving for long.
#include "game/interaction/locks.hpp"
#include "player/saves/small_game.hpp"
#include "script/task/loops.hpp"

namespace murk::test {
namespace {

class WaitingHook : public Theatre {
protected:
    SaveSlots& shelf() { return *session->interface().services.saves; }

    /// How many seconds pass before an autosave that is wanted now is written; -1 for over `most`.
    float seconds_until_saved(int most) {
        session->game().wants_autosave = true;
        for (int tick = 1; tick <= most * 60; tick += 15) {
            play("15");
            if (!session->game().wants_autosave) return static_cast<float>(tick) / 60;
        }
        return -1;
    }

    void load_autosave() { session->restore(shelf().load(autosave_slot).value()); }
};

TEST_F(WaitingHook, WorkThatWillEndIsFinishedBeforeASave) {
    for (const std::string wait : {
             "murk.wait(1) murk.wait(1) murk.wait(1) murk.wait(1) murk.wait(1) murk.wait(3)",
             "for _ = 1, 16 do murk.wait(0.5) end",
             "for _ in pairs { a = 1, b = 2 } do murk.wait(4) end",
             "local n = 0 while n < 8 do n = n + 1 murk.wait(1) end",
             "local n = 0 repeat n = n + 1 murk.wait(1) until n == 8",
             "while true do murk.wait(1) if murk.time() >= 8 then break end end",
             "local function till(t) while murk.time() < t do murk.wait() end end till(8)",
             "pcall(murk.wait, 8)",
         }) {
        begin_with("murk.flags.locked = true " + wait + " murk.flags.locked = false");
        EXPECT_NEAR(seconds_until_saved(20), 8, 0.3) << wait;
        load_autosave();
        EXPECT_EQ(flag("locked"), "false") << wait;
        EXPECT_EQ(log(), "") << wait;
    }
}

TEST_F(WaitingHook, AnEndlessLoopHoldsUpNoSave) {
    for (const char* loop : {"while true do murk.wait(9) end", "repeat murk.wait(9) until false",
                             "while true do for _ = 1, 3 do murk.wait(9) break end end",
                             "for _ = 1, math.huge do murk.wait(9) end", "murk.wait(1e6)",
                             "murk.start(function() while true do murk.wait(9) end end)"}) {
        begin_with(loop);
        EXPECT_NEAR(seconds_until_saved(1), 0, 0.1) << loop;
        EXPECT_THAT(log(), StartsWith("scripts/game.lua:1: warning: a save does not hold")) << loop;
    }
}

TEST_F(WaitingHook, ALoopThatMayNeverEndHoldsUpASaveForSomeSeconds) {
    for (const std::string loop : {
             "while not murk.flags.never do murk.wait(1) end",
             "repeat murk.wait(1) until murk.flags['a'] or murk.flags.b == 0.5",
             "while murk.wait(1) == nil do end",
             "::again:: murk.wait(1) goto again",
             "local function f() murk.wait(0.2) f() end f()",
             "local function f() murk.wait(0.2) return f() end f()",
             "local function f() murk.wait(0.2) murk.start(f) end f()",
         }) {
        begin_with(loop);
        EXPECT_NEAR(seconds_until_saved(20), 5.5, 0.8) << loop;
        EXPECT_THAT(log(), HasSubstr("set it going again in a load hook")) << loop;
    }
}

TEST_F(WaitingHook, ALoopWithWorkAfterItIsWaitedForUnlessLoadBeginsItAgain) {
    const std::string watch = R"(local function watch()
        repeat murk.wait(1) until murk.flags.never murk.flags.done = true end )";
    script("game", watch + "return { start = watch, load = watch }");
    begin();
    EXPECT_NEAR(seconds_until_saved(20), 5, 0.3);
    EXPECT_EQ(log(), "");

    script("game", watch + "return { start = watch }");
    begin();
    EXPECT_NEAR(seconds_until_saved(130), 120, 0.3);
    EXPECT_THAT(log(), HasSubstr("game.lua:2: warning: the game cannot be saved while this waits"));
}

TEST_F(WaitingHook, ShortJobsThatOverlapForEverLeaveAGap) {
    script("game", R"(return { tick = function()
        if murk.time() * 60 % 30 < 0.5 then murk.start(murk.wait, 1) end end })");
    begin();
    EXPECT_NEAR(seconds_until_saved(20), 11, 1);
}

TEST_F(WaitingHook, CarriesOnInItsOwnLevelOnceThePlayerHasLeft) {
    add_cellar();
    level.object("Gate").at({9, 0, 0}).box({0, 0, 0}, {1, 2, 0.2f}).property("entity", "door");
    puppet("Elf").property("script", "elf");
    script("elf", R"(return { load = function() end, spawn = function(self)
        murk.start(function()
            while true do murk.flags.turns = (murk.flags.turns or 0) + 1 murk.wait(0.1) end
        end)
        murk.find("Gate").locked = true
        self:walk_to(murk.vec(0, 0, -15))
        murk.wait(3)
        murk.camera { eye = murk.vec(0, 9, 0) }
        murk.fade(1)
        murk.spawn("prop", murk.vec(1, 0, 0), { name = "Left" })
        murk.find("Gate").locked = false
        murk.flags.where = murk.level()
    end })");
    begin();
    session->game().travel("cellar", "");
    play("60");
    const std::string turns = flag("turns");
    EXPECT_NEAR(seconds_until_saved(9), 2.4, 0.5);
    EXPECT_EQ(flag("turns"), turns);
    EXPECT_EQ(session->game().fade.darkness, 0);
    EXPECT_LT(world().eye.now.position.y, 2);

    load_autosave();
    World& left = *session->game().visited("main");
    EXPECT_EQ(flag("where"), "cellar");
    EXPECT_FALSE(*lock_of(left, left.find("Gate")));
    EXPECT_EQ(position_in(left, "Elf").z, -15);
    EXPECT_NE(left.find("Left"), no_entity);
    EXPECT_EQ(world().find("Left"), no_entity);
}

TEST_F(WaitingHook, ASavePointWaitsAndSaysSoUntilThePlayerWalksAway) {
    level.object("Candle")
        .at({0, 0, -1.5f})
        .box({-0.3f, 0, -0.3f}, {0.3f, 1.5f, 0.3f})
        .property("entity", "save_point");
    begin_with("murk.wait(4)");
    play("5\n1 use\n60");
    EXPECT_TRUE(shows("cannot"));
    EXPECT_EQ(screen(), "");
    play("200");
    EXPECT_EQ(screen(), "save");

    begin_with("murk.wait(4)");
    play("5\n1 use\n120 back\n200");
    EXPECT_EQ(screen(), "");
}

TEST_F(WaitingHook, SavingFromThePauseMenuLetsTheHookFinishFirst) {
    game_toml = "[saves]\nanywhere = true\n[ui]\nmap = false\n";
    begin_with("murk.wait(1) murk.flags.done = true");
    play("5\n1 pause\n1\n1 back\n1\n1 confirm\n5");
    EXPECT_EQ(screen(), "");
    play("60");
    EXPECT_EQ(screen(), "save");
    EXPECT_EQ(flag("done"), "true");
}

TEST_F(WaitingHook, MarkingLoopsChangesNeitherResultsNorLines) {
    begin_with(R"(local text, i = "while true do", 0 -- repeat
        while(function() for _ = 1, 2 do end return i < 5 end)()do i=i+1
            if i % 2 == 0 then goto continue end
            text = text .. i
            ::continue::
        end repeat local last = i i = i - 2 until last < 2 while i<0 do i=i+4 end
        murk.flags.result = text .. " " .. i
        error("here"))");
    EXPECT_EQ(flag("result"), "while true do135 3");
    EXPECT_THAT(log(), StartsWith("scripts/game.lua:8: error: here"));
    EXPECT_EQ(mark_loops("print('while') -- repeat"), std::nullopt);
}

}  // namespace
}  // namespace murk::test
