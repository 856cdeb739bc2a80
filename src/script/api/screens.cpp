// A game's own screens, the pointer on them, and the title's menu.
#include "script/api/api.hpp"
#include "script/host/arguments.hpp"
#include "ui/front/front_menu.hpp"

namespace murk {
namespace {

/// Returns a reference to the function in Lua's registry.
int keep_function(lua_State* lua, const Argument& function) {
    if (!function.given()) return LUA_NOREF;
    function.require(LUA_TFUNCTION);
    lua_pushvalue(lua, function.index());
    return luaL_ref(lua, LUA_REGISTRYINDEX);
}

void require_room_for_screen(const ScriptHost& host) {
    constexpr std::size_t most_screens = 16;
    if (host.interface.screen_count() >= most_screens)
        refuse("{} screens are open; look for one that is opened in every tick", most_screens);
}

int murk_screen(lua_State* lua) {
    ScriptHost& host = host_of(lua);
    Argument{lua, 1, "screen"}.require(LUA_TTABLE);
    const Options options{lua, 1, {"tick", "draw", "pause", "cancel"}};
    host.tasks.require_waiting(lua);
    require_room_for_screen(host);
    auto state = std::make_shared<ScreenState>(host, host.tasks.current().source);
    state->tick = keep_function(lua, options["tick"]);
    state->draw = keep_function(lua, options["draw"]);
    state->pauses = options["pause"].boolean_or(true);
    state->cancels = options["cancel"].boolean_or(host.mode == ScriptMode::Play);
    state->run_draw();
    host.interface.open(script_screen(state));
    return host.tasks.wait(lua, [state = std::move(state)](lua_State* thread) -> Waited {
        if (!state->is_over) return still_waiting;
        return state->result ? give(thread, *state->result) : 0;
    });
}

int murk_pointer(lua_State* lua) {
    const ScriptHost& host = host_of(lua);
    if (host.screen == nullptr || !host.screen->pointer) return 0;
    lua_pushinteger(lua, host.screen->pointer->x);
    lua_pushinteger(lua, host.screen->pointer->y);
    lua_pushboolean(lua, host.input.now.pointer.has_value() ? 1 : 0);
    return 3;
}

int murk_menu(lua_State* lua) {
    ScriptHost& host = host_of(lua);
    host.sandbox.charge(lua, 1000);
    const std::vector<MenuEntry> entries = title_entries(host.interface);
    if (const Argument entry{lua, 1, "entry"}; entry.given()) {
        const std::size_t index = require_one_of("entry", entry.text(), names_among(entries));
        require_room_for_screen(host);
        entries[index].act(host.interface);
        return 0;
    }
    return give_list(lua, entries, [&](const MenuEntry& entry) { push_value(lua, entry.name); });
}

}  // namespace

const ApiPart screen_api{
    .functions = {{"screen", murk_screen}, {"pointer", murk_pointer}, {"menu", murk_menu}}};

}  // namespace murk
