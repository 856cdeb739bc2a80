#include "script/api/api.hpp"

#include "core/text.hpp"

namespace murk {
namespace {

constexpr const char* api_members = "murk members";  // in Lua's registry

int murk_index(lua_State* lua) {
    lua_getfield(lua, LUA_REGISTRYINDEX, api_members);
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, -2) != LUA_TNIL) return 1;
    const std::string name = Argument{lua, 2, "name"}.text();
    refuse("there is no murk.{}; {}", name, suggest(name, names_in(lua, -2)));
}

int murk_assign(lua_State* /*lua*/) {
    refuse("the table 'murk' cannot be changed; keep your own functions in a script to require");
}

int murk_pairs(lua_State* lua) {
    // This iterates over a copy, since `pairs` hands its table out.
    lua_newtable(lua);
    const int copy = lua_gettop(lua);
    lua_getfield(lua, LUA_REGISTRYINDEX, api_members);
    for (const std::string& name : names_in(lua, -1)) {
        lua_getfield(lua, -1, name.c_str());
        lua_setfield(lua, copy, name.c_str());
    }
    return push_ordered_pairs(lua, copy);
}

}  // namespace

void open_api(lua_State* lua) {
    lua_newtable(lua);
    for (const ApiPart* part : api_parts) {
        set_bindings(lua, part->functions);
        if (part->open != nullptr) part->open(lua);
    }
    add_save_functions(lua);
    add_vector_type(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, api_members);

    lua_newtable(lua);
    push_sealed_metatable(
        lua, "murk",
        {{"__index", murk_index}, {"__newindex", murk_assign}, {"__pairs", murk_pairs}});
    lua_setmetatable(lua, -2);
    lua_setglobal(lua, "murk");
}

void refuse_kind(const World& world, Entity entity, std::string_view rule) {
    const Identity& identity = world.identity_of(entity);
    refuse("{}, and the kind of '{}' is {}", rule, identity.name, identity.kind);
}

}  // namespace murk
