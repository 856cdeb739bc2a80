// A screen whose `tick` and `draw` are Lua functions.
#pragma once

#include "script/sandbox/sandbox.hpp"
#include "script/task/hooks.hpp"
#include "ui/screen/screen.hpp"

namespace murk {

class ScriptHost;

/// The task that waits for the screen owns this, so the screen closes if that task is ended.
struct ScreenState {
    ScreenState(ScriptHost& owner, HookId origin) : host(owner), source(origin) {}
    ScreenState(const ScreenState&) = delete;
    ScreenState& operator=(const ScreenState&) = delete;
    ~ScreenState();

    /// Runs `tick` and then `draw` with the player's input.
    void run(const Input& input);
    void run_draw();

    ScriptHost& host;
    HookId source;
    int tick = LUA_NOREF, draw = LUA_NOREF;  // in Lua's registry
    bool pauses = true;
    bool cancels = true;  // The cancel key closes it.

    std::optional<IVec2> pointer;  // where it was last seen
    std::vector<Quad> quads;
    bool is_drawing = false;
    bool is_over = false;
    std::optional<Value> result;

private:
    std::optional<Value> call(int function);
};

std::unique_ptr<Screen> script_screen(const std::shared_ptr<ScreenState>& state);

}  // namespace murk
