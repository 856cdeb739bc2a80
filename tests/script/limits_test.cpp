#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

class Limits : public Theatre {
protected:
    /// The code is on line 2 of an entity's script, and the game's own script must outlive it.
    void expect_stopped(const std::string& code, const std::string& message) {
        SCOPED_TRACE(code);
        script("imp", "return { spawn = function(self)\n" + code + "\nend }");
        level.object("Imp").property("entity", "imp");
        begin_with("murk.wait(0.5) murk.flags.lived = #('x'):rep(1e6)");
        play("31");
        EXPECT_THAT(log(), AllOf(StartsWith("scripts/imp.lua:2: error: "), HasSubstr(message)));
        EXPECT_EQ(std::ranges::count(log(), '\n'), 1);
        EXPECT_EQ(flag("lived"), "1000000");
    }
};

TEST_F(Limits, NothingReachesOutside) {
    begin_with(R"(
        local names = {}
        for name in pairs(_G) do names[#names + 1] = name end
        print(table.concat(names, " "), string.dump, getmetatable(murk.player())))");
    EXPECT_EQ(log(),
              "_G _VERSION assert error getmetatable ipairs math murk next pairs pcall print "
              "rawequal rawget rawlen rawset require select setmetatable string table tonumber "
              "tostring type utf8 xpcall\tnil\tentity\n");
}

TEST_F(Limits, EndlessLoopsAreStoppedWhereverTheyHide) {
    const std::string spin = "local function spin() while true do end end ";
    for (const char* code :
         {"spin()", "local function f() return f() end f()", "while true do pcall(spin) end",
          "while true do xpcall(spin, spin) end", "while true do xpcall(error, spin) end",
          "function f() local x <close> = setmetatable({}, { __close = f }) spin() end pcall(f)",
          "local x <close> = setmetatable({}, { __close = spin }) spin()",
          "print(setmetatable({}, { __tostring = spin }))", "table.sort({ 1, 2 }, spin)",
          "while true do murk.start(spin) end", "while true do murk.start(type, 1) end",
          "while true do pcall(murk.cutscene, spin) end",
          "while true do murk.spawn('marker', self):remove() end"}) {
        expect_stopped(spin + code, "ran too long");
    }
    expect_stopped(spin + "local x <close> = setmetatable({}, { __close = spin }) error('oh')",
                   "oh");
    expect_stopped("setmetatable({}, { __gc = print })", "__gc is not allowed");
}

TEST_F(Limits, AnEndlessTopLevelIsStopped) {
    script("a", "\nwhile true do end");
    begin_with("print('lived')");
    EXPECT_THAT(log(),
                AllOf(HasSubstr("scripts/a.lua:2: error: this ran too long"), HasSubstr("lived")));
}

TEST_F(Limits, LibraryCallsCannotRunForEver) {
    const std::string huge = "setmetatable({}, { __len = function() return 1 << 60 end })";
    for (const std::string& code : std::vector<std::string>{
             "table.move({}, 1, 1 << 60, 2)", "table.insert(" + huge + ", 1, 0)",
             "table.remove(" + huge + ", 1)", "table.sort(" + huge + ")",
             "table.concat(setmetatable({}, { __index = type }), '', 1, 1 << 60)",
             "string.find(('a'):rep(40), ('a*'):rep(40) .. 'b')",
             "string.match(('a'):rep(40), ('a?'):rep(40) .. ('a'):rep(40) .. 'b')",
             "for _ in ('('):rep(1e6):gmatch('%b()') do end", "('a'):rep(1e6):gsub('.-b', '')",
             "('a'):rep(4e6):find(('a'):rep(2e6) .. 'b', 1, true)",
             "('a'):rep(1e6):gsub('()', ('%0'):rep(1e6))",
             "('a'):rep(1e6):find('[' .. ('b'):rep(1e6) .. 'a]*')",
             "('a'):rep(1e6):find('%f[' .. ('b'):rep(1e6) .. ']')",
             "('a'):rep(4e6):find('^(.*)%1b')",
             "pcall(string.find, ('a'):rep(1e6), '.-b') print('caught')",
             "local s = ('x'):rep(1e7) while true do local _ = s .. 'y' end"}) {
        expect_stopped(code, "ran too long");
    }
    begin_with("print(#string.rep('', 1 << 60), #string.rep('', 1 << 60, ''))");
    EXPECT_THAT(log(), StartsWith("0\t0\n"));
}

TEST_F(Limits, ReadingOneHugeStringOverAndOverIsCounted) {
    for (const char* call :
         {"table.sort(t)", "table.sort(t, utf8.len)", "math.max(table.unpack(t))",
          "math.min(table.unpack(t))", "string.char(table.unpack(t))", "utf8.char(table.unpack(t))",
          "('b'):rep(#t):pack(table.unpack(t))", "('%.1s'):rep(#t):format(table.unpack(t))"}) {
        expect_stopped(
            std::string{"local s, t = (' '):rep(4e6) .. 1, {} for i = 1, 1e5 do t[i] = s end "} +
                call,
            "ran too long");
    }
}

TEST_F(Limits, ManyRunawaysInOneTickShareItsSteps) {
    script("imp", R"(
        local turns = require("turns")
        return { spawn = function() murk.wait() while true do turns[1] = turns[1] + 1 end end })");
    script("turns", "return { 0 }");
    begin_with(R"(
        for _ = 1, 300 do murk.spawn("imp", murk.player()) end
        murk.wait()
        murk.flags.turns = require("turns")[1]
        murk.wait()
        for _ = 1, 1e6 do end
        murk.flags.lived = true)");
    play("3");
    EXPECT_THAT(log(), HasSubstr("ran too long"));
    EXPECT_EQ(flag("lived"), "true");
    // A turn is at least 4 steps. With 10 million for each imp there would be 20 times as many.
    EXPECT_LT(get_number(session->game().flags, "turns", 1e9), 120e6 / 4);
}

TEST_F(Limits, WhatWaitsItsTurnToBeSaidCountsAsMemory) {
    expect_stopped(
        "local s = ('x'):rep(9999) local function ask() murk.choose(s, { s, s, s, s, s }) end "
        "for _ = 1, 16 do for _ = 1, 80 do murk.start(ask) end murk.wait() end",
        "64 MB of memory");
}

TEST_F(Limits, SoDoTheWaresOfShopsThatWaitToOpen) {
    const std::string item(200, 'x');
    folder.write("items.toml", "[coins]\n[" + item + "]\n");
    folder.write("actors.toml", "[player]\nmoney = 'coins'");
    expect_stopped("murk.start(murk.say, 'Wait') local wares = {} for i = 1, 999 do wares[i] = '" +
                       item +
                       "' end local function sell() murk.trade(wares) end "
                       "for _ = 1, 8 do for _ = 1, 50 do murk.start(sell) end murk.wait() end",
                   "64 MB of memory");
}

TEST_F(Limits, ChainsThatMultiplyAreStopped) {
    expect_stopped("local function f() murk.start(f) murk.start(f) end f()", "led to itself");
    expect_stopped("murk.spawn('imp', self)", "led to itself");
    expect_stopped("local function f() murk.wait() murk.start(f) murk.start(f) end f()",
                   "a murk.start that multiplies");
    expect_stopped(
        "while true do for _ = 1, 5000 do murk.spawn('marker', self) end murk.wait() end",
        "can hold 20000 entities");
    expect_stopped("murk.flags.lived = 0 for i = 1, 1e9 do murk.flags['f' .. i] = i end",
                   "can have 10000 flags");
}

TEST_F(Limits, DeepRecursionIsAnError) {
    expect_stopped("local function f() return 1 + f() end f()", "stack overflow");
    expect_stopped("local function f() ('a'):gsub('a', f) end f()", "stack overflow");
}

TEST_F(Limits, RunawayMemoryIsStoppedEvenIfItIsKept) {
    for (const char* code :
         {"local s = 'x' while true do s = s .. s end", "local s = ('x'):rep(1e9)",
          "local t = self.data while true do t[#t + 1] = ('x'):rep(1000) end",
          "while true do self.data[{}] = {} end"}) {
        expect_stopped(code, "64 MB of memory");
    }
}

TEST_F(Limits, OneRunawayStopsThatHookForEveryEntity) {
    script("imp", "return { tick = function() print('began') while true do end end }");
    begin_with("for _ = 1, 500 do murk.spawn('imp', murk.player()) end");
    play("10");
    EXPECT_EQ(std::ranges::count(log(), '\n'), 2) << log();
}

TEST_F(Limits, HonestHeavyWorkIsLeftAlone) {
    begin_with(R"(
        local list = {}
        for i = 1, 30000 do list[i] = { math.random(1000) } end
        table.sort(list, function(a, b) return a[1] < b[1] end)
        local words = 0
        for _ in ("the well is dry "):rep(10000):gmatch("(%a+)%s*") do words = words + 1 end
        for _ = 1, 20 do
            murk.wait()
            for _ = 1, 10 do list = ("x"):rep(1e6) end
        end
        print(words))");
    play("30");
    EXPECT_EQ(log(), "40000\n");
}

}  // namespace
}  // namespace murk::test
