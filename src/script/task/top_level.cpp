#include "script/task/top_level.hpp"

#include <algorithm>
#include <unordered_set>

#include "core/format.hpp"
#include "game/base/values.hpp"
#include "script/sandbox/library.hpp"

namespace murk {
namespace {

constexpr int stack_a_level = 6;

bool could_name_table(lua_State* lua, int index) {
    return lua_istable(lua, index) || lua_toboolean(lua, index) == 0;
}

}  // namespace

std::string key_text(lua_State* lua, int index) {
    if (lua_type(lua, index) == LUA_TSTRING) return format_text(".{}", string_at(lua, index));
    return lua_isinteger(lua, index) != 0 ? std::to_string(lua_tointeger(lua, index)) : "";
}

void DataDefaults::note(lua_State* lua) {
    std::vector<std::uint64_t> enclosing;
    std::size_t room = 500'000;  // keys, which is as many as can be saved
    note(lua, enclosing, room);
}

void DataDefaults::note(lua_State* lua, std::vector<std::uint64_t>& enclosing, std::size_t& room) {
    constexpr std::size_t deepest = 40;
    serial_ = Sandbox::serial_of(lua, -1);
    if (enclosing.size() == deepest || std::ranges::count(enclosing, serial_) > 0 ||
        lua_checkstack(lua, stack_a_level) == 0) {
        return;
    }
    enclosing.push_back(serial_);
    const int table = lua_gettop(lua);
    for (lua_pushnil(lua); room > 0 && lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        --room;
        const std::string key = key_text(lua, -2);
        if (key.empty()) continue;
        DataDefaults& inner = keys_[key];
        if (lua_istable(lua, -1)) inner.note(lua, enclosing, room);
    }
    lua_settop(lua, table);
    enclosing.pop_back();
}

Datum DataDefaults::replaced(lua_State* lua) const {
    Datum::Table found;
    if (lua_checkstack(lua, stack_a_level) == 0) return {found};
    for (const auto& [key, inner] : keys_) {
        if (key.starts_with('.')) {
            lua_pushlstring(lua, key.data() + 1, key.size() - 1);
        } else {
            lua_pushinteger(lua, std::stoll(key));
        }
        const int type = lua_rawget(lua, -2);
        const std::uint64_t serial = type == LUA_TTABLE ? Sandbox::serial_of(lua, -1) : 0;
        if (type == LUA_TNIL || serial != inner.serial_) {
            found[key].value = true;
        } else if (type == LUA_TTABLE) {
            if (Datum below = inner.replaced(lua); !table_in(below).empty())
                found[key] = std::move(below);
        }
        lua_pop(lua, 1);
    }
    return {std::move(found)};
}

void TopLevelLocals::find(lua_State* lua) {
    // All that the scripts can still reach is reached from the registry.
    lua_newtable(lua);
    const int queue = lua_gettop(lua), value = queue + 1;
    lua_Integer queued = 0;
    std::unordered_set<const void*> seen;
    const auto enqueue = [&](int index) {
        const bool leads_on = lua_istable(lua, index) ||
                              (lua_isfunction(lua, index) && lua_iscfunction(lua, index) == 0);
        if (!leads_on || !seen.insert(lua_topointer(lua, index)).second) return;
        lua_pushvalue(lua, index);
        lua_rawseti(lua, queue, ++queued);
    };
    enqueue(LUA_REGISTRYINDEX);
    for (lua_Integer i = 1; i <= queued; ++i, lua_settop(lua, queue)) {
        if (lua_rawgeti(lua, queue, i) == LUA_TTABLE) {
            for (lua_pushnil(lua); lua_next(lua, value) != 0; lua_pop(lua, 1)) enqueue(-1);
            if (lua_getmetatable(lua, value) != 0) enqueue(-1);
            continue;
        }
        for (int n = 1; const char* name = lua_getupvalue(lua, value, n); ++n, lua_pop(lua, 1)) {
            enqueue(-1);
            if (could_name_table(lua, -1)) add_upvalue(lua, value, n, name);
        }
    }
    lua_pop(lua, 1);
}

void TopLevelLocals::add_upvalue(lua_State* lua, int function, int index, std::string_view name) {
    if (name == "_ENV") return;
    lua_Debug info{};
    lua_pushvalue(lua, function);
    lua_getinfo(lua, ">S", &info);
    const void* id = lua_upvalueid(lua, function, index);
    const auto [known, is_new] = upvalues_.try_emplace(format_text("{}:{}", info.source + 1, name));
    if (is_new) {
        lua_pushvalue(lua, function);
        known->second = {luaL_ref(lua, LUA_REGISTRYINDEX), index, id};
    } else if (known->second.id != id) {
        known->second.id = nullptr;
    }
}

std::map<const void*, Datum::List> TopLevelLocals::by_table(lua_State* lua) const {
    std::map<const void*, Datum::List> names;
    for (const auto& [name, upvalue] : upvalues_) {
        if (upvalue.id == nullptr) continue;
        lua_rawgeti(lua, LUA_REGISTRYINDEX, upvalue.function);
        lua_getupvalue(lua, -1, upvalue.index);
        if (lua_istable(lua, -1)) names[lua_topointer(lua, -1)].push_back({name});
        lua_pop(lua, 2);
    }
    return names;
}

void TopLevelLocals::bind(lua_State* lua, std::string_view name) const {
    const auto found = upvalues_.find(name);
    if (found == upvalues_.end() || found->second.id == nullptr) return;
    const int table = lua_gettop(lua), function = table + 1, old = table + 2;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, found->second.function);
    lua_getupvalue(lua, function, found->second.index);
    if (lua_istable(lua, old) && lua_getmetatable(lua, table) == 0 &&
        lua_getmetatable(lua, old) != 0)
        lua_setmetatable(lua, table);
    lua_pushvalue(lua, table);
    lua_setupvalue(lua, function, found->second.index);
    lua_settop(lua, table);
}

}  // namespace murk
