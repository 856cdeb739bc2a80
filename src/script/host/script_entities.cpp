#include "script/host/script_entities.hpp"

#include "script/host/arguments.hpp"

namespace murk {
namespace {

void push_handle(lua_State* lua, const EntityRef& subject, const Identity& identity) {
    new (lua_newuserdatauv(lua, sizeof(EntityHandle), EntityHandle::DataSlot))
        EntityHandle{Sandbox::of(lua).next_serial(), subject};
    luaL_setmetatable(lua, EntityHandle::type);
    push_value(lua, identity.name);
    lua_setiuservalue(lua, -2, EntityHandle::NameSlot);
    push_value(lua, identity.kind);
    lua_setiuservalue(lua, -2, EntityHandle::KindSlot);
    push_properties(lua, identity.parameters);
    lua_setiuservalue(lua, -2, EntityHandle::ParamsSlot);
    lua_newtable(lua);
    lua_setiuservalue(lua, -2, EntityHandle::DataSlot);
}

}  // namespace

void ScriptEntities::push(lua_State* lua, const EntityRef& subject) {
    if (subject.entity == no_entity) return lua_pushnil(lua);
    const World* loaded = subject.world.level()->loaded();
    const bool is_player = loaded != nullptr && subject.entity == loaded->player;
    std::optional<int>& value = is_player ? player_ : (*this)[subject].value;
    if (value) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, *value);
        return;
    }
    push_handle(lua, is_player ? EntityRef{} : subject, subject.world->identity_of(subject.entity));
    lua_pushvalue(lua, -1);
    value = luaL_ref(lua, LUA_REGISTRYINDEX);
}

void ScriptEntities::push_data(lua_State* lua, const EntityRef& subject) {
    push(lua, subject);
    lua_getiuservalue(lua, -1, EntityHandle::DataSlot);
    lua_remove(lua, -2);
}

void ScriptEntities::push_gone(lua_State* lua, World& world, std::string_view name,
                               std::string_view kind) {
    push_handle(lua, {&world, no_entity}, {std::string{kind}, std::string{name}});
}

bool ScriptEntities::reinstate(const EntityRef& subject) {
    Entry& entry = (*this)[subject];
    auto* usable = subject.world->registry.try_get<Usable>(subject.entity);
    if (const auto prompt = std::exchange(entry.prompt, std::nullopt); prompt && usable != nullptr)
        usable->prompt = *prompt;
    return entry.loaded;
}

void ScriptEntities::move(lua_State* lua, const EntityRef& from, const EntityRef& to) {
    const Entry& entry = (*this)[to] = std::exchange((*this)[from], {});
    if (!entry.value) return;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, *entry.value);
    static_cast<EntityHandle*>(lua_touserdata(lua, -1))->subject = to;
    lua_pop(lua, 1);
}

std::vector<EntityRef> ScriptEntities::living() const {
    std::vector<EntityRef> subjects;
    for (const auto& [world, entries] : worlds_) {
        for (const auto& [entity, entry] : entries) {
            if (world != nullptr && exists({world, entity})) subjects.push_back({world, entity});
        }
    }
    std::ranges::stable_sort(subjects, [](const EntityRef& a, const EntityRef& b) {
        return a.world.level()->name() < b.world.level()->name();
    });
    return subjects;
}

void ScriptEntities::sweep(lua_State* lua, World& world) {
    std::erase_if(of(&world), [&](const auto& entry) {
        if (world.registry.valid(entry.first)) return false;
        luaL_unref(lua, LUA_REGISTRYINDEX, entry.second.value.value_or(LUA_NOREF));
        return true;
    });
}

bool exists(const EntityRef& subject) {
    return subject.world == nullptr || subject.world.level()->has(subject.entity);
}

}  // namespace murk
