#include "script/roster.hpp"

#include "script/api/arguments.hpp"

namespace murk {

void Roster::push(lua_State* lua, const Subject& subject) {
    if (subject.entity == no_entity) return lua_pushnil(lua);
    std::optional<int>& value = (*this)[subject].value;
    if (value) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, *value);
        return;
    }
    new (lua_newuserdatauv(lua, sizeof(EntityHandle), EntityHandle::DataSlot))
        EntityHandle{Sandbox::of(lua).next_serial(), subject};
    luaL_setmetatable(lua, EntityHandle::type);
    const Identity& identity = subject.world->registry.get<Identity>(subject.entity);
    push_value(lua, identity.name);
    lua_setiuservalue(lua, -2, EntityHandle::NameSlot);
    push_value(lua, identity.kind);
    lua_setiuservalue(lua, -2, EntityHandle::KindSlot);
    push_properties(lua, identity.parameters);
    lua_setiuservalue(lua, -2, EntityHandle::ParamsSlot);
    lua_newtable(lua);
    lua_setiuservalue(lua, -2, EntityHandle::DataSlot);
    lua_pushvalue(lua, -1);
    value = luaL_ref(lua, LUA_REGISTRYINDEX);
}

void Roster::sweep(lua_State* lua, World& world) {
    std::erase_if(of(world), [&](const auto& entry) {
        if (world.registry.valid(entry.first)) return false;
        luaL_unref(lua, LUA_REGISTRYINDEX, entry.second.value.value_or(LUA_NOREF));
        return true;
    });
}

bool exists(const Subject& subject) {
    return subject.world == nullptr || subject.world->registry.valid(subject.entity);
}

}  // namespace murk
