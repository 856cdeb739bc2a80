// A game's Lua scripts. docs/lua.md describes what they can do.
#pragma once

#include <memory>
#include <span>

#include "frame/quad.hpp"
#include "game/base/event.hpp"
#include "game/game.hpp"
#include "script/sandbox/time_limit.hpp"
#include "script/task/hooks.hpp"

namespace murk {

class ScriptHost;
class Interface;

class Scripts {
public:
    using Mode = ScriptMode;

    /// Nothing here throws for a script's mistakes: they go into Game::problems.
    Scripts(Game& game, Interface& interface, Mode mode, ScriptClocks clocks);
    /// Resumes a loaded game from what `write` returned, and runs the `load` hooks.
    Scripts(Game& game, Interface& interface, const Datum& saved, ScriptClocks clocks);
    Scripts(const Scripts&) = delete;
    Scripts& operator=(const Scripts&) = delete;
    ~Scripts();

    /// Call this after each Game::tick. Take the events out of the World first, as scripts add
    /// more.
    void tick(const Input& input, std::span<const Event> events);

    /// Saves the scripts' data, and warns in Game::problems of what cannot be saved.
    [[nodiscard]] Datum write();

    /// Is true while a hook is waiting that a save must wait for.
    [[nodiscard]] bool is_mid_hook() const;
    /// These tell the maker of that hook, and of the loops that a save has just left out.
    void log_waiting_hook();
    void log_unsaved_loops();

    /// Is true while a cutscene is running.
    [[nodiscard]] bool holds_controls() const;
    /// Returns what the `draw` hooks drew in the last tick.
    [[nodiscard]] std::span<const Quad> hud() const;
    /// Adds the loops that scripts have started, and their changes to one-shots.
    void describe_sound(SoundFrame& frame);

private:
    std::unique_ptr<ScriptHost> host_;
};

/// Lists syntax errors, under each Script::file. It runs nothing.
void check_scripts(const std::vector<Script>& scripts, Problems& problems);

/// Runs every script's top level as a new game does, and reads the hooks of those that the game
/// uses for hooks, but calls none. Files are named from the game's folder.
std::vector<Problem> trial_load_scripts(const Content& content, ScriptClocks clocks);

}  // namespace murk
