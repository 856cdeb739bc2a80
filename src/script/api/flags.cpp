// murk.flags, a view of state that the game saves and hashes.
#include "game/spawning/conditions.hpp"
#include "script/api/api.hpp"
#include "script/host/arguments.hpp"

namespace murk {
namespace {

constexpr std::size_t most_flags = 10'000;

int flag_get(lua_State* lua) {
    const Properties& flags = host_of(lua).game.flags;
    const auto found = flags.find(Argument{lua, 2, "a flag's name"}.view());
    if (found == flags.end()) return 0;
    return give(lua, found->second);
}

int flag_set(lua_State* lua) {
    Properties& flags = host_of(lua).game.flags;
    const std::string_view name = Argument{lua, 2, "a flag's name"}.view();
    const Argument value{lua, 3, name};
    const auto found = flags.find(name);
    const bool was_set = found != flags.end() && found->second != Value{false};
    if (!value.given()) {
        if (found != flags.end()) flags.erase(found);
    } else if (found != flags.end()) {
        found->second = value.plain_value();
    } else if (flags.size() >= most_flags) {
        refuse("a game can have {} flags; set some to nil", most_flags);
    } else {
        flags.emplace(name, value.plain_value());
    }
    // The top levels that run again as a game loads have their changes undone.
    if (ScriptHost& host = host_of(lua); was_set != (lua_toboolean(lua, 3) != 0) && !host.rereading)
        host.sandbox.charge(lua, 2 * std::int64_t(apply_conditions(host.world(), flags) - 1));
    return 0;
}

int flag_pairs(lua_State* lua) {
    push_properties(lua, host_of(lua).game.flags);
    return push_ordered_pairs(lua, -1);
}

void add_flags(lua_State* lua) {
    lua_newtable(lua);
    push_sealed_metatable(
        lua, "flags", {{"__index", flag_get}, {"__newindex", flag_set}, {"__pairs", flag_pairs}});
    lua_setmetatable(lua, -2);
    lua_setfield(lua, -2, "flags");
}

}  // namespace

const ApiPart flag_api{.open = add_flags};

}  // namespace murk
