#include "game/mechanism/door.hpp"
#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

using Hooks = Theatre;

TEST_F(Hooks, RunInTheStatedOrder) {
    script("game", R"(
        local game = {}
        for _, hook in ipairs { "title", "start", "arrive", "tick", "draw" } do
            game[hook] = function(level) print(hook, level) end
        end
        return game)");
    script("imp", R"(
        local imp = {}
        for _, hook in ipairs { "spawn", "tick", "draw" } do
            imp[hook] = function(self) print(hook, self.name) end
        end
        return imp)");
    level.object("Imp").at({5, 0, 0}).property("entity", "imp");
    begin();
    EXPECT_EQ(log(),
              "spawn\tImp\nstart\tnil\narrive\tmain\ntick\tnil\ntick\tImp\ndraw\tImp\ndraw\tnil\n");
    begin(true);
    EXPECT_EQ(log(), "spawn\tImp\ntitle\tnil\ntick\tImp\n");
}

TEST_F(Hooks, NothingSpeaksOverTheTitleScreen) {
    script("game", "return { title = function() murk.say('Hello') end }");
    begin(true);
    play("5");
    EXPECT_FALSE(session->interface().dialogue().is_open());
}

TEST_F(Hooks, EnterAndLeaveFollowThePlayer) {
    script("mat", R"(return {
        enter = function() murk.flags.came = murk.player().position.z end,
        leave = function() murk.flags.went = murk.player().position.z end })");
    level.object("Mat").box({-1, 0, -4}, {1, 2, -2}).property("entity", "mat");
    begin();
    play("120 forward");
    EXPECT_NEAR(std::stod(flag("came")), -2 + 0.35, 0.06);
    EXPECT_NEAR(std::stod(flag("went")), -4 - 0.35, 0.11);
}

TEST_F(Hooks, UseIsNotStartedAgainWhileItWaits) {
    script("imp", R"(return { prompt = "Poke", use = function(self)
        murk.flags.uses = (murk.flags.uses or 0) + 1
        murk.flags.prompt = self.prompt
        murk.wait(1)
    end })");
    puppet("Imp").property("script", "imp");
    begin();
    play("1 use\n1\n1 use\n1\n1 use");
    EXPECT_EQ(flag("uses"), "1");
    EXPECT_EQ(flag("prompt"), "Poke");
    play("60\n1 use");
    EXPECT_EQ(flag("uses"), "2");
}

TEST_F(Hooks, UseTakesThePlaceOfWhatADoorDoes) {
    script("door", "return { use = function(self) if murk.flags.key then self:use() end end }");
    level.object("Door").at({0, 0, -1.5f}).box({-0.5f, 0, 0}, {0.5f, 2, 0.1f});
    level.object("Door").property("entity", "door");
    begin();
    const Door& door = std::as_const(world().registry).get<Door>(world().find("Door"));
    play("1 use\n5");
    EXPECT_FALSE(door.open);
    session->game().flags["key"] = true;
    play("1 use\n5");
    EXPECT_TRUE(door.open);
}

TEST_F(Hooks, AMarkerWithAUseHookCanBeUsed) {
    script("sign", "return { use = function() murk.flags.read = true end }");
    level.object("Sign").at({0, 1, -1.5f}).property("entity", "marker").property("script", "sign");
    begin();
    play("1 use");
    EXPECT_EQ(flag("read"), "true");
}

TEST_F(Hooks, ClipEventsArriveByNameAndOnTime) {
    script("imp", R"(return {
        spawn = function(self) murk.flags.length = self:play("wave", { loop = false }) end,
        event = function(_, name) murk.flags[name] = murk.time() end })");
    puppet("Imp").property("script", "imp");
    begin();
    play("90");
    EXPECT_EQ(flag("length"), "1");
    EXPECT_EQ(flag("peak"), "0.5");
}

TEST_F(Hooks, CanBeInheritedFromAnotherScript) {
    script("base", "print('read') return { spawn = function(self) print(self.kind) end }");
    script("imp", "return setmetatable({}, { __index = require 'base' })");
    level.object("Imp").property("entity", "imp");
    begin();
    EXPECT_EQ(log(), "read\nimp\n");
}

TEST_F(Hooks, AMisspeltOneIsWarnedOf) {
    script("imp", "local imp = {}\nfunction imp.tik() end\nreturn imp");
    level.object("Imp").property("entity", "imp");
    begin();
    EXPECT_THAT(log(),
                AllOf(StartsWith("scripts/imp.lua:2: warning: 'tik'"), HasSubstr("'tick'?")));
}

TEST_F(Hooks, ScriptsThatAreNoKindSayWhy) {
    level.object("Imp").property("entity", "imp");
    script("other", "return require 'imp'");
    for (const auto& [source, message] :
         {std::pair{"local imp = {}", "must end by returning its table"},
          {"return { use = 3 }", "'use' must be a function"},
          {"return { prompt = {} }", "'prompt' must be a string"},
          {"return require 'other'", "requiring itself"},
          {"return require 'othre'", "'other'?"},
          {"murk.wait(1)", "imp.lua:1: error: a script's top level cannot wait"}}) {
        script("imp", source);
        begin();
        play("2");
        EXPECT_THAT(log(), HasSubstr(message));
    }
}

TEST_F(Hooks, AFailingTickIsReportedOnceAndTheRestGoOn) {
    script("imp", R"(return { tick = function(self)
        murk.flags[self.name] = (murk.flags[self.name] or 0) + 1
        if self.name == "Bad" then return self.data.nothing.at_all end
    end })");
    level.object("Bad").property("entity", "imp");
    level.object("Good").property("entity", "imp");
    begin();
    play("599");
    EXPECT_THAT(log(), StartsWith("scripts/imp.lua:3: error: object 'Bad': attempt to index"));
    EXPECT_EQ(std::ranges::count(log(), '\n'), 1);
    EXPECT_EQ(flag("Bad"), "1");
    EXPECT_EQ(flag("Good"), "600");
}

TEST_F(Hooks, TickMayWaitOnlyThroughStart) {
    script("game", R"(return { tick = function()
        murk.start(function(name) murk.wait(0.5) murk.flags[name] = murk.time() end, "woke")
        murk.say("Hello")
    end })");
    begin();
    play("60");
    EXPECT_THAT(log(), StartsWith("scripts/game.lua:3: error: a tick hook cannot wait"));
    EXPECT_FALSE(session->interface().dialogue().is_open());
    EXPECT_EQ(flag("woke"), "0.5");
}

TEST_F(Hooks, RestWhileThePlayerIsInAnotherLevel) {
    add_cellar();
    script("clock", R"(return { spawn = function(self)
        self.data.ticks = 0
        while true do
            murk.wait()
            assert(murk.level() == "main")
            self.data.ticks = self.data.ticks + 1
        end
    end })");
    level.object("Clock").property("entity", "clock");
    begin_with(R"(
        local clock = murk.find("Clock")
        murk.travel("cellar", "stairs")
        assert(murk.player().position.x == 5 and murk.find("Clock") == nil and clock.exists)
        local ticks = clock.data.ticks
        murk.wait(1)
        assert(clock.data.ticks == ticks)
        murk.travel("main")
        murk.wait(1)
        assert(murk.find("Clock") == clock and clock.data.ticks > ticks + 55)
        print("done"))");
    play("240");
    EXPECT_EQ(log(), "done\n");
}

TEST_F(Hooks, ArriveRunsForEveryArrival) {
    add_cellar();
    script("game", R"(return { arrive = print, start = function()
        murk.travel("cellar") murk.travel("cellar", "stairs") murk.travel("main")
    end })");
    begin();
    play("180");
    EXPECT_EQ(log(), "main\ncellar\ncellar\nmain\n");
}

TEST_F(Hooks, RemovalEndsAllButTheOneThatRemoves) {
    script("imp", R"(return {
        spawn = function() murk.wait(1) print("too late") end,
        tick = function(self) assert(self.exists) end,
        use = function(self) self:remove() murk.wait(0.1) print(self.name, self.exists) end })");
    puppet("Imp").property("script", "imp");
    begin();
    play("1 use\n90 forward");
    EXPECT_EQ(log(), "Imp\tfalse\n");
    EXPECT_LT(feet().z, -3);
}

TEST(CheckScripts, GivesFileAndLineAndRunsNothing) {
    const std::string deep = std::string(100, 'x') + "/scripts/deep.lua";
    Problems problems;
    check_scripts({{"fine.lua", "while true do end"},
                   {"C:/game/bad.lua", "local a = 1\nif a = 2 then end"},
                   {deep, "\n\nend"},
                   {"compiled.lua", "\x1bLuaT"},
                   {"nested.lua", "return " + std::string(5000, '(')}},
                  problems);
    ASSERT_EQ(problems.all().size(), 4);
    EXPECT_EQ(describe(problems.all()[0]), "C:/game/bad.lua:2: error: 'then' expected near '='");
    EXPECT_EQ(problems.all()[1].place, (Place{deep, 3}));
    EXPECT_THAT(describe(problems.all()[2]), StartsWith("compiled.lua: error: this is compiled"));
    EXPECT_THAT(describe(problems.all()[3]),
                AllOf(StartsWith("nested.lua"), HasSubstr("nested too")));
}

}  // namespace
}  // namespace murk::test
