#include "script/host/modules.hpp"

#include "asset/script/lua_tokens.hpp"
#include "core/text.hpp"
#include "script/host/arguments.hpp"
#include "script/task/compile.hpp"

namespace murk {
namespace {

std::vector<std::string> hooks_of_script(std::string_view name) {
    const auto at = [](Hook hook) { return hook_names.begin() + static_cast<int>(hook); };
    if (name == game_script) return {at(Hook::Tick), hook_names.end()};
    return {hook_names.begin(), at(Hook::Start)};
}

void warn_of_stray_functions(lua_State* lua, int table, const std::vector<std::string>& hooks) {
    const lua_Integer count = push_ordered_keys(lua, table);
    const int keys = lua_gettop(lua);
    for (lua_Integer i = 1; i <= count; ++i, lua_settop(lua, keys)) {
        if (lua_rawgeti(lua, keys, i) != LUA_TSTRING) continue;
        const std::string key{string_at(lua, -1)};
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, table) != LUA_TFUNCTION || std::ranges::count(hooks, key) > 0) continue;
        lua_Debug function{};
        lua_getinfo(lua, ">S", &function);
        if (function.linedefined < 0) continue;
        host_of(lua).report(
            {Severity::Warning,
             {function.source + 1, function.linedefined},
             format_text("'{}' is not a hook of this script; {}", key, suggest(key, hooks))});
    }
}

}  // namespace

void Modules::load_all() {
    lua_State* lua = host_.sandbox.state();
    push_binding(lua, require);
    lua_setglobal(lua, "require");
    for (const std::string& name : host_.game.content().names<Script>()) modules_[name];
    for (const auto& [name, module] : modules_) {
        if (module.state != Module::State::Unread) continue;
        push_binding(lua, require);
        push_value(lua, name);
        host_.tasks.start({}, 1);
    }
}

HookTable* Modules::kind(const std::string& name) {
    const auto found = modules_.find(name);
    if (found == modules_.end()) return nullptr;
    Module& module = found->second;
    if (module.state == Module::State::Loading)
        refuse("'{}' cannot be spawned until its script has been read; do this in a hook", name);
    if (!module.kind) {
        module.kind.emplace();
        if (module.state == Module::State::Failed) return &*module.kind;
        // This runs as a task, because a table that inherits its hooks runs Lua when it is read.
        push_binding(host_.sandbox.state(), read_hooks);
        push_value(host_.sandbox.state(), name);
        host_.tasks.start({}, 1);
    }
    return &*module.kind;
}

int Modules::require(lua_State* lua) {
    Modules& self = host_of(lua).modules;
    const std::string name = Argument{lua, 1, "name"}.text();
    (void)self.host_.game.content().get<Script>(name);
    Module& module = self.modules_[name];
    if (module.state == Module::State::Loading)
        refuse("'{}' ends up requiring itself; move what is shared to another script", name);
    if (module.state == Module::State::Unread) self.load(lua, name, module);
    // With no caller in Lua, the script's own error is enough.
    if (module.state == Module::State::Failed && place_in(lua).line == 0) return 0;
    if (module.state == Module::State::Failed) refuse("the script '{}' has an error", name);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, module.value);
    return 1;
}

void Modules::load(lua_State* lua, const std::string& name, Module& module) {
    if (const auto problem = compile_script(lua, *host_.game.content().get<Script>(name))) {
        module.state = Module::State::Failed;
        return host_.report(*problem);
    }
    module.state = Module::State::Loading;
    try {
        lua_call(lua, 0, 1);
        module.value = luaL_ref(lua, LUA_REGISTRYINDEX);
    } catch (...) {
        module.state = Module::State::Failed;
        throw;
    }
    module.state = Module::State::Loaded;
}

int Modules::read_hooks(lua_State* lua) {
    ScriptHost& host = host_of(lua);
    const std::string name{string_at(lua, 1)};
    HookTable& kind = *host.modules.kind(name);
    const auto complain = [&](std::string message) {
        // The last line of code is where the table is returned, or should be.
        const Ref<Script> script = host.game.content().get<Script>(name);
        const std::vector<LuaToken> tokens = lua_tokens(script->source);
        const int line = tokens.empty() ? 1 : tokens.back().line;
        host.report({Severity::Error, {script->file, line}, std::move(message)});
        return 0;
    };
    require(lua);
    const int table = lua_gettop(lua);
    if (!lua_istable(lua, table))
        return complain("this script must end by returning its table of hooks");

    const std::vector<std::string> hooks = hooks_of_script(name);
    for (std::size_t i = 0; i < hook_names.size(); ++i, lua_settop(lua, table)) {
        if (std::ranges::count(hooks, hook_names[i]) == 0) continue;
        const int type = lua_getfield(lua, table, hook_names[i]);
        if (type == LUA_TFUNCTION) {
            kind.hooks[i] = luaL_ref(lua, LUA_REGISTRYINDEX);
        } else if (type != LUA_TNIL) {
            complain(format_text("the hook '{}' must be a function, not a {}", hook_names[i],
                                 lua_typename(lua, type)));
        }
    }
    if (const int type = lua_getfield(lua, table, "prompt"); type == LUA_TSTRING) {
        constexpr std::size_t longest_prompt = 1000;
        kind.prompt = string_at(lua, -1).substr(0, longest_prompt);
    } else if (type != LUA_TNIL) {
        complain("'prompt' must be a string, such as \"Talk\"");
    }
    warn_of_stray_functions(lua, table, hooks);
    return 0;
}

}  // namespace murk
