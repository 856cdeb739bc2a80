// Gives table keys a fixed order. Lua's own comes from addresses and a seed that varies by process.
#include <algorithm>
#include <map>
#include <tuple>

#include "script/sandbox/library.hpp"

namespace murk {
namespace {

constexpr int steps_a_key = 8;
constexpr const char* built_in_ranks = "built-in ranks";  // in Lua's registry

/// Sorts as numbers, strings, false, true, and then the rest from the oldest.
struct KeyRank {
    int group = 0;
    double number = 0;
    lua_Integer whole = 0;  // separates integers too large for `number` to tell apart
    std::string_view text;

    bool operator<(const KeyRank& other) const {
        return std::tie(group, number, whole, text) <
               std::tie(other.group, other.number, other.whole, other.text);
    }
};

/// Most of Lua's own functions are bare pointers, with no serial, in an order that the linker
/// chose. This ranks them by library and name, below every serial.
void rank_built_ins(lua_State* lua) {
    const int top = lua_gettop(lua);
    lua_newtable(lua);
    const char* libraries = R"(return _G, math, string, table, utf8, getmetatable(""),
        { ipairs = ipairs {}, codes = utf8.codes(""), lax_codes = utf8.codes("", true) })";
    if (luaL_loadstring(lua, libraries) != LUA_OK) lua_error(lua);
    lua_call(lua, 0, LUA_MULTRET);
    lua_Integer rank = LUA_MININTEGER;
    for (int library = top + 2; library <= lua_gettop(lua); ++library) {
        std::map<std::string_view, lua_CFunction> by_name;
        for (lua_pushnil(lua); lua_next(lua, library) != 0; lua_pop(lua, 1)) {
            if (lua_iscfunction(lua, -1) != 0)
                by_name[string_at(lua, -2)] = lua_tocfunction(lua, -1);
        }
        for (const auto& [name, function] : by_name) {
            lua_pushcfunction(lua, function);
            lua_pushinteger(lua, ++rank);
            lua_rawset(lua, top + 1);
        }
    }
    lua_settop(lua, top + 1);
    lua_setfield(lua, LUA_REGISTRYINDEX, built_in_ranks);
}

lua_Integer age_rank_of(lua_State* lua, int index) {
    if (const std::uint64_t serial = Sandbox::serial_of(lua, index))
        return static_cast<lua_Integer>(serial);
    index = lua_absindex(lua, index);
    lua_getfield(lua, LUA_REGISTRYINDEX, built_in_ranks);
    lua_pushvalue(lua, index);
    lua_rawget(lua, -2);
    const lua_Integer rank = lua_tointeger(lua, -1);
    lua_pop(lua, 2);
    return rank;
}

KeyRank rank_of(lua_State* lua, int index) {
    switch (lua_type(lua, index)) {
        case LUA_TNUMBER: return {0, lua_tonumber(lua, index), lua_tointeger(lua, index)};
        case LUA_TSTRING: return {.group = 1, .text = string_at(lua, index)};
        case LUA_TBOOLEAN: return {.group = 2, .whole = lua_toboolean(lua, index)};
        default: return {.group = 3, .whole = age_rank_of(lua, index)};
    }
}

int ordered_next(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    constexpr int best_key = 3, best_value = 4;
    lua_settop(lua, 2);
    lua_settop(lua, best_value);
    const KeyRank after = lua_isnil(lua, 2) ? KeyRank{-1} : rank_of(lua, 2);
    KeyRank best{4};
    std::int64_t seen = 0;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1), ++seen) {
        const KeyRank rank = rank_of(lua, -2);
        if (!(after < rank && rank < best)) continue;
        best = rank;
        lua_copy(lua, -2, best_key);
        lua_copy(lua, -1, best_value);
    }
    Sandbox::of(lua).charge(lua, seen + 1);
    if (lua_isnil(lua, best_key)) lua_settop(lua, best_key);
    return lua_gettop(lua) - 2;
}

/// Its upvalues are the table, its keys and how many of them have been visited.
int visit_next_key(lua_State* lua) {
    lua_Integer visited = lua_tointeger(lua, lua_upvalueindex(3));
    while (lua_rawgeti(lua, lua_upvalueindex(2), ++visited) != LUA_TNIL) {
        lua_pushinteger(lua, visited);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) return 2;
        lua_pop(lua, 2);
    }
    return 1;
}

int ordered_pairs(lua_State* lua) {
    luaL_checkany(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pop(lua, 1);
        return call_replaced(lua);
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    return push_ordered_pairs(lua, 1);
}

}  // namespace

lua_Integer push_ordered_keys(lua_State* lua, int table) {
    table = lua_absindex(lua, table);
    std::vector<std::pair<KeyRank, lua_Integer>> ranks;
    lua_newtable(lua);
    const int unordered = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
        lua_pop(lua, 1);
        Sandbox::of(lua).charge(lua, steps_a_key);
        ranks.emplace_back(rank_of(lua, -1), std::ssize(ranks) + 1);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, unordered, std::ssize(ranks));
    }
    std::sort(ranks.begin(), ranks.end(),
              [](const auto& a, const auto& b) { return a.first < b.first; });

    lua_createtable(lua, static_cast<int>(ranks.size()), 0);
    lua_Integer count = 0;
    for (const auto& [rank, index] : ranks) {
        lua_rawgeti(lua, unordered, index);
        lua_rawseti(lua, -2, ++count);
    }
    lua_remove(lua, unordered);
    return count;
}

int push_ordered_pairs(lua_State* lua, int table) {
    table = lua_absindex(lua, table);
    lua_pushvalue(lua, table);
    push_ordered_keys(lua, table);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, visit_next_key, 3);
    lua_pushvalue(lua, table);
    lua_pushnil(lua);
    return 3;
}

void fix_key_order(lua_State* lua) {
    replace_function(lua, "_G", "next", ordered_next);
    replace_function(lua, "_G", "pairs", ordered_pairs);
    rank_built_ins(lua);
}

}  // namespace murk
