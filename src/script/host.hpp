// Runs the hooks, and holds what the bindings work on.
#pragma once

#include "game/world/world.hpp"
#include "script/modules.hpp"
#include "script/roster.hpp"
#include "script/save/saved_data.hpp"
#include "script/save/waiting_hooks.hpp"
#include "script/scripts.hpp"
#include "script/stagehand.hpp"
#include "script/story/skipper.hpp"
#include "script/tasks.hpp"

namespace murk {

class Host {
public:
    Host(Game& played, Interface& shown, Scripts::Mode chosen_mode, bool loading = false);

    void tick(const Input& tick_input, std::span<const Event> events);
    /// In place of the first tick, in a game that has been loaded: only `load` hooks run, and
    /// `spawn` for what is new since the save.
    void resume();
    /// One tick of the scripts. `tick` takes many while a cutscene is being skipped.
    void step(const Input& tick_input, std::span<const Event> events);

    /// Gives an entity its scripts' hooks and runs `spawn`, unless that has been done.
    void attach(const Subject& subject);
    /// Pushes a hook's arguments, after the entity itself. It must not throw.
    using PushArguments = std::function<void(lua_State*)>;
    /// Runs a hook of an entity's scripts, or of game.lua if the subject is the player or `{}`.
    /// Gives the boolean, number or string that it returned; of two scripts, the later's. A hook
    /// that waits has given no answer, and carries on.
    std::optional<Value> ask(const Subject& subject, Hook hook, const PushArguments& push = {});
    [[nodiscard]] bool has_hook(const Subject& subject, Hook hook);
    /// An error on the same line is not reported again for a few seconds.
    void report(const Problem& problem);

    [[nodiscard]] bool in_cutscene() const;
    /// Call as a cutscene ends. If it was the last, the camera and the fade are given back.
    void clear_stage();
    [[nodiscard]] World& world() { return game.world(); }
    /// Whether it is an entity's hook that the player has left behind in another level.
    [[nodiscard]] bool is_away(const Task& task) const;
    /// The level that the running hook acts on: the current one, unless the hook is away.
    [[nodiscard]] World& hook_world();
    [[nodiscard]] Skipper& skipper() { return skipper_; }

    Game& game;
    Interface& interface;
    const Scripts::Mode mode;
    bool rereading;  // the scripts' top levels are running again, for a game that was loaded
    Sandbox sandbox;
    Tasks tasks;
    WaitingHooks waiting{tasks};
    Modules modules{*this};
    Roster roster;
    Stagehand stagehand{game};
    SavedData saved{*this};
    Input input;
    std::vector<Quad> hud;
    std::uint64_t& ticks = tasks.tick;
    /// Captions, by quest. They wait until no cutscene or dialogue is in their way.
    std::map<std::string, std::string> quest_news;

private:
    void deliver(const Event& event);
    std::optional<Value> call(const Source& source, const PushArguments& push = {});
    std::optional<Value> call_entity(const Subject& subject, Hook hook,
                                     const PushArguments& push = {});
    std::optional<Value> call_game(Hook hook, const PushArguments& push = {});
    void call_entities(Hook hook);
    void carry_tasks_on();
    void tell_quest_news();
    void end_orphans();
    void end(Task& task);
    void on_failure(Task& task, const Failure& failure);

    Skipper skipper_;
    std::vector<Source> due_;
    WorldRef last_world_;
    bool was_travelling_ = false;
    std::map<std::pair<std::string, int>, std::uint64_t> reported_at_;  // tick, by file and line
};

inline Host& host_of(lua_State* lua) {
    return **static_cast<Host**>(lua_getextraspace(lua));
}

}  // namespace murk
