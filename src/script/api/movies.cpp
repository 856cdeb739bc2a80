#include "script/api/api.hpp"
#include "script/host/arguments.hpp"
#include "ui/movie/movie_screen.hpp"

namespace murk {
namespace {

/// Movies that are asked for together take turns.
int murk_movie(lua_State* lua) {
    ScriptHost& host = host_of(lua);
    // A Wait must be copyable.
    auto screen = std::make_shared<std::unique_ptr<MovieScreen>>(
        std::make_unique<MovieScreen>(host.game.content(), Argument{lua, 1, "name"}.text()));
    host.tasks.require_waiting(lua);
    Wait wait = [&interface = host.interface, screen,
                 finished = (*screen)->finished](lua_State* thread) -> Waited {
        if (*finished) return give(thread, **finished);
        if (interface.movie() == nullptr) interface.open(std::move(*screen));
        return still_waiting;
    };
    wait(lua);
    return host.tasks.wait(lua, std::move(wait), sizeof(MovieScreen));
}

}  // namespace

const ApiPart movie_api{.functions = {{"movie", murk_movie}}};

}  // namespace murk
