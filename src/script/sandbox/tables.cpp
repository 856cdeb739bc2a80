// A stable table.sort, which counts its steps.
#include <algorithm>
#include <numeric>

#include "script/sandbox/library.hpp"

namespace murk {
namespace {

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
    luaL_checktype(lua, 1, LUA_TTABLE);
    const lua_Integer length = std::max<lua_Integer>(luaL_len(lua, 1), 0);
    if (!lua_isnoneornil(lua, sort_comparison)) luaL_checktype(lua, sort_comparison, LUA_TFUNCTION);
    Sandbox::of(lua).charge(lua, length);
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

void fix_sort(lua_State* lua) {
    replace_function(lua, "table", "sort", table_sort);
}

}  // namespace murk
