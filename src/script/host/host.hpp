// Runs the hooks, and holds what the bindings work on.
#pragma once

#include "game/world/world.hpp"
#include "script/host/camera_control.hpp"
#include "script/host/cutscene_skipper.hpp"
#include "script/host/modules.hpp"
#include "script/host/saved_data.hpp"
#include "script/host/script_entities.hpp"
#include "script/host/script_screen.hpp"
#include "script/host/script_sounds.hpp"
#include "script/task/tasks.hpp"
#include "script/task/waiting_hooks.hpp"
#include "ui/interface.hpp"

namespace murk {

class ScriptHost {
public:
    /// `open_api` defines the global table `murk`.
    ScriptHost(Game& played, Interface& shown, ScriptMode chosen_mode, ScriptClocks clocks,
               void (*open_api)(lua_State*), bool loading = false);

    void tick(const Input& tick_input, std::span<const Event> events);
    /// Replaces the first tick of a loaded game. It runs only `load` hooks, and `spawn` for
    /// entities that are new since the save.
    void resume();
    /// Runs one tick of the scripts. `tick` runs many while a cutscene is being skipped.
    void step(const Input& tick_input, std::span<const Event> events);

    /// Gives an entity its scripts' hooks and runs `spawn`, unless that has been done.
    void attach(const EntityRef& subject);
    /// Pushes a hook's arguments, after the entity itself. It must not throw.
    using PushArguments = std::function<void(lua_State*)>;
    /// Runs a hook of an entity's scripts, or of game.lua if the subject is the player or `{}`.
    /// Returns the boolean, number or string that it returned; with two scripts, the later one's. A
    /// hook that waits gives no answer, and carries on.
    std::optional<Value> ask(const EntityRef& subject, Hook hook, const PushArguments& push = {});
    [[nodiscard]] bool has_hook(const EntityRef& subject, Hook hook);
    /// Lists a problem. An error on the same line is not reported again for a few seconds.
    void report(const Problem& problem);

    [[nodiscard]] bool in_cutscene() const;
    /// Call this as a cutscene ends. After the last one, it releases the camera and the fade.
    void release_after_cutscene();
    [[nodiscard]] World& world() { return game.world(); }
    /// Is true for the hook of an entity that the player has left behind in another level.
    [[nodiscard]] bool is_away(const Task& task) const;
    /// Returns the level that the running hook acts on: the current one, unless the hook is away.
    [[nodiscard]] World& hook_world();

    Game& game;
    Interface& interface;
    const ScriptMode mode;
    bool rereading;  // The scripts' top levels are running again, for a loaded game.
    Sandbox sandbox;
    Tasks tasks;
    WaitingHooks waiting{tasks};
    Modules modules{*this};
    ScriptEntities entities;
    CameraControl camera_control{game};
    SavedData saved{*this};
    ScriptSounds sounds;
    CutsceneSkipper skipper;
    ScreenState* screen = nullptr;  // the one whose `tick` or `draw` is running
    Input input;
    std::vector<Quad> hud;
    std::uint64_t& ticks = tasks.tick;
    /// Captions by quest, which wait until no cutscene or dialogue is in their way.
    std::map<std::string, std::string> quest_news;

private:
    void deliver(const Event& event);
    std::optional<Value> call(const HookId& source, const PushArguments& push = {});
    std::optional<Value> call_entity(const EntityRef& subject, Hook hook,
                                     const PushArguments& push = {});
    std::optional<Value> call_game(Hook hook, const PushArguments& push = {});
    void call_entities(Hook hook);
    void resume_tasks();
    void tell_quest_news();
    void end_orphans();
    void end(Task& task);
    void on_failure(Task& task, const Failure& failure);

    std::vector<HookId> due_;
    WorldRef last_world_;
    bool was_travelling_ = false;
    std::map<std::pair<std::string, int>, std::uint64_t> reported_at_;  // tick, by file and line
};

inline ScriptHost& host_of(lua_State* lua) {
    return **static_cast<ScriptHost**>(lua_getextraspace(lua));
}

/// Lets the scripts change each blow of this tick before it lands.
void run_blow_hooks(ScriptHost& host);

/// Makes the inventory ask the host's scripts before it applies its own rules.
void install_item_hooks(ScriptHost& host);

}  // namespace murk
