#include <gmock/gmock.h>

#include <thread>

#include "player/script_clocks.hpp"
#include "script/sandbox/sandbox.hpp"

namespace murk::test {
namespace {

/// Each comparison reads 100,000 bytes one at a time, and counts as one step.
class SlowSteps : public testing::Test {
protected:
    /// Why it was stopped, or else nothing.
    std::string compare(int times) {
        lua_State* lua = sandbox.state();
        const Sandbox::Run run{sandbox, lua};
        luaL_loadstring(lua, "s = s or ('\\0'):rep(1e5) for _ = 1, ... do local _ = s < s end");
        lua_pushinteger(lua, times);
        lua_pcall(lua, 1, 0, 0);
        lua_settop(lua, 0);
        return sandbox.stopped().value_or(Problem{}).message;
    }

    static constexpr std::chrono::milliseconds patience{100};
    const ScriptClocks clocks = prepare_for_scripts();
    Sandbox sandbox{
        {clocks.wall, clocks.processor, std::chrono::duration<double>{patience}.count()}};
};

TEST_F(SlowSteps, OneRunIsStoppedLongBeforeItsStepsAreUsed) {
    EXPECT_THAT(compare(100'000), testing::HasSubstr("ran too long without waiting"));
}

TEST_F(SlowSteps, ManyShortRunsAreStoppedUntilTheNextTick) {
    std::string why;
    for (int runs = 0; runs < 100'000 && why.find("one tick") == why.npos; ++runs) why = compare(1);
    EXPECT_THAT(compare(0), testing::HasSubstr("too long in one tick"));
    sandbox.begin_tick();
    EXPECT_EQ(compare(0), "");
}

TEST_F(SlowSteps, TimeSpentOffTheProcessorDoesNotCount) {
    sandbox.begin_tick();
    const Sandbox::Run outer{sandbox, sandbox.state()};
    std::this_thread::sleep_for(3 * patience);
    lua_State* lua = sandbox.state();
    EXPECT_EQ(luaL_dostring(lua, "for _ = 1, 1000 do end"), LUA_OK);
    EXPECT_FALSE(sandbox.stopped());
}

}  // namespace
}  // namespace murk::test
