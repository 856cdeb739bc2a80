#include "script/sandbox/library.hpp"

#include <lualib.h>

#include "core/log.hpp"

namespace murk {
namespace {

int base_tostring(lua_State* lua) {
    luaL_checkany(lua, 1);
    push_as_text(lua, 1);
    return 1;
}

int base_print(lua_State* lua) {
    constexpr std::int64_t lines_a_run = 1000;
    constexpr std::size_t longest_line = 4000;
    Sandbox::of(lua).charge(lua, Sandbox::steps_a_run / lines_a_run);
    std::string line;
    for (int i = 1, count = lua_gettop(lua); i <= count && line.size() < longest_line; ++i) {
        line.append(i > 1 ? "\t" : "").append(push_as_text(lua, i).substr(0, longest_line));
        lua_pop(lua, 1);
    }
    log_line(line);
    return 0;
}

/// Finalisers run with no limits, and they and weak tables show when garbage is collected.
int base_setmetatable(lua_State* lua) {
    for (const char* name : {"__gc", "__mode"}) {
        if (!lua_istable(lua, 2)) break;
        lua_pushstring(lua, name);
        if (lua_rawget(lua, 2) != LUA_TNIL)
            luaL_error(lua, "%s is not allowed, since it would make replays differ", name);
        lua_pop(lua, 1);
    }
    return call_replaced(lua);
}

/// Steps are not counted while the error that stops a run is being handled.
int handle_unless_stopped(lua_State* lua) {
    if (Sandbox::of(lua).stopped()) return 1;
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, 1);
    return 1;
}

int base_xpcall(lua_State* lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 2);
    lua_pushcclosure(lua, handle_unless_stopped, 1);
    lua_replace(lua, 2);
    return call_replaced(lua);
}

void remove_function(lua_State* lua, const char* library, const char* name) {
    lua_getglobal(lua, library);
    lua_pushnil(lua);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

}  // namespace

void open_library(lua_State* lua) {
    for (const auto [name, open] :
         {luaL_Reg{LUA_GNAME, luaopen_base}, luaL_Reg{"math", luaopen_math},
          luaL_Reg{"string", luaopen_string}, luaL_Reg{"table", luaopen_table},
          luaL_Reg{"utf8", luaopen_utf8}}) {
        luaL_requiref(lua, name, open, 1);
        lua_pop(lua, 1);
    }
    for (const char* name : {"collectgarbage", "dofile", "load", "loadfile", "warn"})
        remove_function(lua, LUA_GNAME, name);
    remove_function(lua, "string", "dump");
    // The game supplies its own random numbers.
    remove_function(lua, "math", "random");
    remove_function(lua, "math", "randomseed");

    replace_function(lua, LUA_GNAME, "tostring", base_tostring);
    replace_function(lua, LUA_GNAME, "print", base_print);
    replace_function(lua, LUA_GNAME, "setmetatable", base_setmetatable);
    replace_function(lua, LUA_GNAME, "xpcall", base_xpcall);
    fix_numbers(lua);
    fix_sort(lua);
    bound_string_library(lua);
    fix_key_order(lua);
}

std::string_view push_as_text(lua_State* lua, int index) {
    index = lua_absindex(lua, index);
    if (luaL_getmetafield(lua, index, "__tostring") != LUA_TNIL) {
        lua_pop(lua, 1);
    } else if (lua_type(lua, index) > LUA_TSTRING) {
        lua_pushfstring(lua, "%s: %I", luaL_typename(lua, index),
                        static_cast<lua_Integer>(Sandbox::serial_of(lua, index)));
        return string_at(lua, -1);
    }
    luaL_tolstring(lua, index, nullptr);
    return string_at(lua, -1);
}

std::string_view string_at(lua_State* lua, int index) {
    std::size_t length = 0;
    const char* text = luaL_checklstring(lua, index, &length);
    return {text, length};
}

void replace_function(lua_State* lua, const char* library, const char* name, lua_CFunction with) {
    lua_getglobal(lua, library);
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, with, 1);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

int call_replaced(lua_State* lua) {
    // It is called within our own frame, so that its errors name the function and line as usual.
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

}  // namespace murk
