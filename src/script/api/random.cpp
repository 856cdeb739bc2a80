// math.random, which draws on the level's generator so that it is saved and hashed.
#include "script/api/api.hpp"
#include "script/host/arguments.hpp"

namespace murk {
namespace {

int math_random(lua_State* lua) {
    Random& random = host_of(lua).world().random;
    const int arguments = lua_gettop(lua);
    if (arguments == 0) {
        return give(lua, static_cast<double>(random.next() >> 11) * 0x1p-53);
    }
    const lua_Integer low = arguments > 1 ? luaL_checkinteger(lua, 1) : 1;
    const lua_Integer high = luaL_checkinteger(lua, arguments > 1 ? 2 : 1);
    luaL_argcheck(lua, low <= high, arguments, "interval is empty");
    // The count wraps to zero for the whole range of integers.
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

void define_random(lua_State* lua) {
    lua_getglobal(lua, "math");
    set_bindings(lua, {{"random", math_random}, {"randomseed", math_randomseed}});
    lua_pop(lua, 1);
}

}  // namespace

const ApiPart random_api{.open = define_random};

}  // namespace murk
