// Compares what the sandbox replaces with Lua as it comes.
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>

#include "theatre/theatre.hpp"

namespace murk::test {
namespace {

/// Has the libraries as Lua defines them.
lua_State* plain_lua() {
    lua_State* lua = luaL_newstate();
    const luaL_Reg libraries[] = {{LUA_GNAME, luaopen_base},
                                  {"math", luaopen_math},
                                  {"string", luaopen_string},
                                  {"table", luaopen_table},
                                  {"utf8", luaopen_utf8}};
    for (const auto& [name, open] : libraries) luaL_requiref(lua, name, open, 1);
    lua_settop(lua, 0);
    return lua;
}

using PlainLua = Theatre;

TEST_F(PlainLua, AnswersAsTheReplacedFunctionsDo) {
    const std::string trials = R"lua(
        local state, sum = 1, 0
        local function roll(n) state = state * 48271 % 2147483647 return state % n + 1 end
        local function some(pieces, most)
            local text = ""
            for _ = 2, roll(most) do text = text .. pieces[roll(#pieces)] end
            return text
        end
        local function note(ok, ...)
            for _, value in ipairs { ok and select("#", ...), ok and ..., ok and select(-1, 0, ...) } do
                for _, byte in ipairs { tostring(value):byte(1, -1) } do sum = sum * 31 + byte end
            end
        end
        local items = { "a", "b", ".", "%a", "%S", "[ab]", "[^]a-c]", "*", "-", "+", "?", "(", ")",
            "()", "^", "$", "%1", "%b()", "%f[%w]", "%", "[" }
        local list = {}
        for _ = 1, 4000 do
            local text, pattern = some({ "a", "b", " ", "(", ")" }, 12), some(items, 7)
            note(pcall(string.find, text, pattern, roll(30) - 15, roll(4) == 1))
            note(pcall(string.match, text, pattern))
            note(pcall(string.gsub, text, pattern, "<%0>"))
            note(pcall(function() return text:gmatch(pattern, roll(4))() end))
            note(pcall(string.format, some({ "%s", "%5.2s", "%%", "%d", "x", "%" }, 4), 1, true, text))
            note(pcall(string.rep, some({ "a" }, 2), roll(4) - 2, some({ "-" }, 2)))
            note(pcall(table.insert, list, roll(8) - 1, roll(99)))
            note(pcall(table.remove, list, roll(2) == 1 and roll(8) - 1 or nil))
            note(pcall(table.concat, list, ",", roll(3), roll(2) == 1 and roll(5) or nil))
            if roll(9) == 1 then table.sort(list) end
        end
        result = tostring(sum)
    )lua";
    lua_State* plain = plain_lua();
    ASSERT_FALSE(luaL_dostring(plain, trials.c_str())) << lua_tostring(plain, -1);
    lua_getglobal(plain, "result");
    const std::string expected = lua_tostring(plain, -1);
    lua_close(plain);
    begin_with(trials + "print(result)");
    EXPECT_EQ(log(), expected + "\n");
}

}  // namespace
}  // namespace murk::test
