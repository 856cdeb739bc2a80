// Each script runs once. What it returns is what `require` gives, and may be a table of hooks.
#pragma once

#include <map>

#include "script/task/hooks.hpp"

struct lua_State;

namespace murk {

class ScriptHost;

inline constexpr std::string_view game_script = "game";

class Modules {
public:
    explicit Modules(ScriptHost& host) : host_(host) {}

    /// Defines `require`, and runs every script in order of name.
    void load_all();
    /// Returns a script's hooks, or null if there is no such script. One that failed has no hooks.
    HookTable* kind(const std::string& name);

private:
    struct Module {
        enum class State : std::uint8_t { Unread, Loading, Loaded, Failed };
        State state = State::Unread;
        int value = 0;  // in Lua's registry
        std::optional<HookTable> kind;
    };

    static int require(lua_State* lua);
    static int read_hooks(lua_State* lua);
    void load(lua_State* lua, const std::string& name, Module& module);

    ScriptHost& host_;
    std::map<std::string, Module, std::less<>> modules_;
};

}  // namespace murk
