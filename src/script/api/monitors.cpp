#include "game/camera/screens.hpp"
#include "script/api/api.hpp"
#include "script/host/arguments.hpp"

namespace murk {
namespace {

int murk_monitor(lua_State* lua) {
    ScriptHost& host = host_of(lua);
    World& world = host.hook_world();
    const std::string name = Argument{lua, 1, "screen"}.text();
    host.sandbox.charge(lua, 2000);
    std::vector<const Material*> screens = live_materials(world);
    std::erase_if(screens, [](const Material* material) { return material->screen.empty(); });
    std::vector<std::string> names;
    names.reserve(screens.size());
    for (const Material* screen : screens) names.push_back(screen->name);
    const Material& screen = *screens[require_one_of("screen", name, names)];

    // A top level runs again as a game loads, and the save holds what has been chosen since.
    if (const Argument camera{lua, 2, "camera"}; camera.given() && !host.rereading) {
        const bool is_off = lua_toboolean(lua, 2) == 0;
        if (!is_off) require_one_of("camera", camera.text(), names_among(world.level->cameras));
        world.screens[name] = is_off ? "" : camera.text();
    }
    const Camera* shown = camera_shown_on(world, screen);
    return give(lua, shown != nullptr ? Value{shown->name} : Value{false});
}

}  // namespace

const ApiPart monitor_api{.functions = {{"monitor", murk_monitor}}};

}  // namespace murk
