// Keeps the C library's rounding, the sign of a NaN and the size of a `long` away from scripts.
#include "core/portable_math.hpp"
#include "script/lua_config.hpp"
#include "script/sandbox/library.hpp"

namespace murk {
namespace {

/// Lua's own divides two rounded logarithms, which makes `log(125, 5)` a little over 3.
int math_log(lua_State* lua) {
    const double x = luaL_checknumber(lua, 1);
    lua_pushnumber(lua, lua_isnoneornil(lua, 2) ? portable::log(x)
                                                : portable::log(x, luaL_checknumber(lua, 2)));
    return 1;
}

/// Spells out the sizes that string.pack would take from the machine, as 64-bit Linux has them.
int with_fixed_sizes(lua_State* lua) {
    const std::string_view given = string_at(lua, 1);
    Sandbox::of(lua).charge(lua, std::ssize(given));
    std::string format;
    for (std::size_t i = 0; i < given.size(); ++i) {
        const char option = given[i];
        const bool has_size = i + 1 < given.size() && given[i + 1] >= '0' && given[i + 1] <= '9';
        // Before a digit, the first three are mistakes that Lua should report.
        if (has_size || std::string_view{"lLTs!"}.find(option) == std::string_view::npos)
            format += option;
        else
            format += {option == 'l' ? 'i' : option == 'L' || option == 'T' ? 'I' : option, '8'};
    }
    lua_pushlstring(lua, format.data(), format.size());
    lua_replace(lua, 1);
    return call_replaced(lua);
}

int string_pack(lua_State* lua) {
    Sandbox::of(lua).charge_for_strings(lua);
    for (int i = lua_gettop(lua); i > 1; --i) {
        if (lua_type(lua, i) != LUA_TNUMBER || lua_isinteger(lua, i) != 0) continue;
        lua_pushnumber(lua, with_plain_nan(lua_tonumber(lua, i)));
        lua_replace(lua, i);
    }
    return with_fixed_sizes(lua);
}

}  // namespace

void fix_numbers(lua_State* lua) {
    replace_function(lua, "math", "log", math_log);
    replace_function(lua, "string", "pack", string_pack);
    replace_function(lua, "string", "packsize", with_fixed_sizes);
    replace_function(lua, "string", "unpack", with_fixed_sizes);
}

}  // namespace murk
