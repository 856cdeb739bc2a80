// murk.flags, and math.random: both are views of state that the game keeps and hashes.
#include "script/api/api.hpp"
#include "script/api/arguments.hpp"

namespace murk {
namespace {

constexpr std::size_t most_flags = 10'000;

int flag_get(lua_State* lua) {
    const Properties& flags = host_of(lua).game.flags;
    const auto found = flags.find(Argument{lua, 2, "a flag's name"}.view());
    if (found == flags.end()) return 0;
    push_value(lua, found->second);
    return 1;
}

int flag_set(lua_State* lua) {
    Properties& flags = host_of(lua).game.flags;
    const std::string_view name = Argument{lua, 2, "a flag's name"}.view();
    const Argument value{lua, 3, name};
    const auto found = flags.find(name);
    if (!value.given()) {
        if (found != flags.end()) flags.erase(found);
    } else if (found != flags.end()) {
        found->second = value.plain_value();
    } else if (flags.size() >= most_flags) {
        refuse("a game can have {} flags; set some to nil", most_flags);
    } else {
        flags.emplace(name, value.plain_value());
    }
    return 0;
}

int flag_pairs(lua_State* lua) {
    push_properties(lua, host_of(lua).game.flags);
    return push_ordered_pairs(lua, -1);
}

int math_random(lua_State* lua) {
    Random& random = host_of(lua).world().random;
    const int arguments = lua_gettop(lua);
    if (arguments == 0) {
        lua_pushnumber(lua, static_cast<double>(random.next() >> 11) * 0x1p-53);
        return 1;
    }
    const lua_Integer low = arguments > 1 ? luaL_checkinteger(lua, 1) : 1;
    const lua_Integer high = luaL_checkinteger(lua, arguments > 1 ? 2 : 1);
    luaL_argcheck(lua, low <= high, arguments, "interval is empty");
    // Zero for the whole range of integers.
    const lua_Unsigned count = static_cast<lua_Unsigned>(high) - static_cast<lua_Unsigned>(low) + 1;
    const lua_Unsigned offset = count == 0 ? random.next() : random.next() % count;
    lua_pushinteger(lua, static_cast<lua_Integer>(static_cast<lua_Unsigned>(low) + offset));
    return 1;
}

int math_randomseed(lua_State* lua) {
    if (!lua_isnoneornil(lua, 1))
        host_of(lua).world().random = {static_cast<std::uint64_t>(luaL_checkinteger(lua, 1))};
    return 0;
}

}  // namespace

void add_flags(lua_State* lua) {
    lua_newtable(lua);
    push_sealed_metatable(
        lua, "flags", {{"__index", flag_get}, {"__newindex", flag_set}, {"__pairs", flag_pairs}});
    lua_setmetatable(lua, -2);
    lua_setfield(lua, -2, "flags");
}

void define_random(lua_State* lua) {
    lua_getglobal(lua, "math");
    set_bindings(lua, {{"random", math_random}, {"randomseed", math_randomseed}});
    lua_pop(lua, 1);
}

}  // namespace murk
