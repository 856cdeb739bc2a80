// The table library loops over whatever range it is given, where no instruction is counted.
#include <algorithm>
#include <numeric>

#include "script/sandbox/library.hpp"

namespace murk {
namespace {

void charge_range(lua_State* lua, lua_Integer first, lua_Integer last) {
    if (last < first) return;
    const lua_Unsigned span = static_cast<lua_Unsigned>(last) - static_cast<lua_Unsigned>(first);
    Sandbox::of(lua).charge(
        lua, static_cast<std::int64_t>(std::min<lua_Unsigned>(span, Sandbox::steps_a_run)) + 1);
}

/// Asks for the length once only, since `__len` may answer differently each time.
lua_Integer length_of_list(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    return std::clamp<lua_Integer>(luaL_len(lua, 1), 0, LUA_MAXINTEGER - 2);
}

int table_insert(lua_State* lua) {
    const lua_Integer end = length_of_list(lua) + 1;
    const int arguments = lua_gettop(lua);
    if (arguments != 2 && arguments != 3) luaL_error(lua, "wrong number of arguments to 'insert'");
    const lua_Integer at = arguments == 3 ? luaL_checkinteger(lua, 2) : end;
    luaL_argcheck(lua, at >= 1 && at <= end, 2, "position out of bounds");
    charge_range(lua, at, end);
    for (lua_Integer i = end; i > at; --i) {
        lua_geti(lua, 1, i - 1);
        lua_seti(lua, 1, i);
    }
    lua_seti(lua, 1, at);
    return 0;
}

int table_remove(lua_State* lua) {
    const lua_Integer last = length_of_list(lua);
    lua_Integer at = luaL_optinteger(lua, 2, last);
    luaL_argcheck(lua, at == last || (at >= 1 && at <= last + 1), 2, "position out of bounds");
    charge_range(lua, at, last);
    lua_geti(lua, 1, at);
    for (; at < last; ++at) {
        lua_geti(lua, 1, at + 1);
        lua_seti(lua, 1, at);
    }
    lua_pushnil(lua);
    lua_seti(lua, 1, at);
    return 1;
}

int table_move(lua_State* lua) {
    charge_range(lua, luaL_checkinteger(lua, 2), luaL_checkinteger(lua, 3));
    return call_replaced(lua);
}

int table_concat(lua_State* lua) {
    const lua_Integer last = luaL_optinteger(lua, 4, length_of_list(lua));
    charge_range(lua, luaL_optinteger(lua, 3, 1), last);
    lua_settop(lua, 3);
    lua_pushinteger(lua, last);
    return call_replaced(lua);
}

int table_unpack(lua_State* lua) {
    const int results = call_replaced(lua);
    luaL_checkstack(lua, 1, nullptr);
    Sandbox::of(lua).charge(lua, results);
    return results;
}

constexpr int sort_comparison = 2, sort_values = 3;  // stack slots

bool sorts_before(lua_State* lua, int a, int b) {
    Sandbox::of(lua).charge(lua, 2);
    const bool custom = !lua_isnil(lua, sort_comparison);
    if (custom) lua_pushvalue(lua, sort_comparison);
    lua_rawgeti(lua, sort_values, a);
    lua_rawgeti(lua, sort_values, b);
    if (!custom || lua_iscfunction(lua, sort_comparison) != 0)
        Sandbox::of(lua).charge_for_strings(lua, sort_values);
    if (custom) lua_call(lua, 2, 1);
    const bool before = (custom ? lua_toboolean(lua, -1) : lua_compare(lua, -2, -1, LUA_OPLT)) != 0;
    lua_settop(lua, sort_values);
    return before;
}

/// Sorts by merging, as Lua's sort reads the clock and std::stable_sort trusts its comparison.
int table_sort(lua_State* lua) {
    const lua_Integer length = length_of_list(lua);
    if (!lua_isnoneornil(lua, sort_comparison)) luaL_checktype(lua, sort_comparison, LUA_TFUNCTION);
    charge_range(lua, 1, length);
    const int count = static_cast<int>(length);
    lua_settop(lua, sort_comparison);
    lua_createtable(lua, count, 0);
    for (int i = 1; i <= count; ++i) {
        lua_geti(lua, 1, i);
        lua_rawseti(lua, sort_values, i);
    }

    std::vector<int> order(count), merged(count);
    std::iota(order.begin(), order.end(), 1);
    for (int run = 1; run < count; run *= 2, order.swap(merged)) {
        for (int start = 0; start < count; start += 2 * run) {
            const int middle = std::min(start + run, count), end = std::min(middle + run, count);
            for (int out = start, left = start, right = middle; out < end; ++out) {
                const bool take_right =
                    left == middle || (right < end && sorts_before(lua, order[right], order[left]));
                merged[out] = order[take_right ? right++ : left++];
            }
        }
    }
    for (int i = 0; i < count; ++i) {
        lua_rawgeti(lua, sort_values, order[i]);
        lua_seti(lua, 1, i + 1);
    }
    return 0;
}

}  // namespace

void bound_table_library(lua_State* lua) {
    replace_function(lua, "table", "insert", table_insert);
    replace_function(lua, "table", "remove", table_remove);
    replace_function(lua, "table", "move", table_move);
    replace_function(lua, "table", "concat", table_concat);
    replace_function(lua, "table", "unpack", table_unpack);
    replace_function(lua, "table", "sort", table_sort);
}

}  // namespace murk
