// Every piece of Lua runs as a task: a coroutine that may wait for something in the game.
#pragma once

#include <algorithm>
#include <functional>
#include <list>
#include <map>

#include "asset/properties.hpp"
#include "script/sandbox/sandbox.hpp"
#include "script/task/hooks.hpp"
#include "script/task/loops.hpp"

namespace murk {

/// The number of results that a finished wait has pushed.
using Waited = std::optional<int>;
inline constexpr Waited still_waiting;
/// Polls a wait once a tick. It runs outside Lua, so it must not throw.
using Wait = std::function<Waited(lua_State*)>;

/// The evidence for whether a task will ever end.
struct WaitHistory {
    Loop loop = Loop::None;        // the loop that its present wait is in
    std::uint64_t loop_began = 0;  // the tick in which it came into loops
    std::uint64_t waits = 0;
    int relays = 0;          // how many tasks before it waited and then started the next
    bool recurrent = false;  // a loop or a hook that runs again and again started it
    bool crowded = false;    // so many like it overlap that a save could never fall between them
};

struct Task {
    /// The state of the cutscene that started the task, however indirectly.
    enum class Scene : std::uint8_t { None, Running, Over };

    HookId source;
    bool is_hook = true;  // not begun by murk.start

    int cutscenes = 0;            // the number that it is inside
    bool skippable = true;        // none of those has `skip = false`
    bool talking = false;         // the dialogue box is open for it
    bool roams = false;           // it has called murk.travel, or removed its own entity
    bool follows_player = false;  // it has called murk.travel, or was in a cutscene on the way
    WaitHistory history;

    Scene scene = Scene::None;
    lua_State* thread = nullptr;
    int anchor = LUA_NOREF;
    Wait wait;
    bool ran = false;  // since the last sweep
    bool running = false;
    bool over = false;

    /// Is true if nothing would release a camera or a fade that the task took now.
    [[nodiscard]] bool outlived_its_scene() const { return scene == Scene::Over && cutscenes == 0; }
};

struct Failure {
    Problem problem;
    bool runaway = false;  // out of steps or memory
};

class Tasks {
public:
    /// `on_failure` is told of each task that ends in an error.
    Tasks(Sandbox& sandbox, std::function<void(Task&, const Failure&)> on_failure)
        : sandbox_(sandbox), on_failure_(std::move(on_failure)) {}

    /// Takes a function and its arguments off `Sandbox::state`, and runs it until it ends or waits.
    /// If it ends at once, this returns its boolean, finite number or string.
    std::optional<Value> start(const HookId& source, int arguments, bool is_hook = true);
    /// Resumes the task if its wait is over.
    void poll(Task& task);
    /// Frees the tasks that are over. Call it between ticks.
    void sweep();

    /// Returns the innermost running task.
    [[nodiscard]] Task& current() { return *current_; }
    /// Returns the same, or null between tasks.
    [[nodiscard]] const Task* running() const { return current_; }
    /// Lists tasks, oldest first. Setting `over` on one that is not running ends it.
    [[nodiscard]] std::list<Task>& all() { return tasks_; }
    template <class Test>
    [[nodiscard]] bool any(Test&& test) const {
        return std::ranges::any_of(tasks_,
                                   [&](const Task& task) { return !task.over && test(task); });
    }

    /// Is true if a call of that very hook has begun to wait, and is not over.
    [[nodiscard]] bool is_waiting(const HookId& source) const;

    /// Throws a ContentError where waiting is impossible. Call it before starting any work.
    void require_waiting(lua_State* lua) const;
    /// Yields, for a binding to return. The wait's `bytes` count as the scripts' memory.
    int wait(lua_State* lua, Wait wait, std::size_t bytes = 0);
    /// Yields for a known number of ticks.
    int wait_ticks(lua_State* lua, std::int64_t ticks);

    std::uint64_t tick = 0;  // of the scripts' own clock

private:
    void inherit(Task& task, lua_State* from) const;
    void note_wait(lua_State* lua, bool is_for_ever);
    int suspend(lua_State* lua, Wait wait, std::size_t bytes);
    std::optional<Value> resume(Task& task, int arguments);

    Sandbox& sandbox_;
    std::function<void(Task&, const Failure&)> on_failure_;
    std::list<Task> tasks_;
    std::list<Task> spare_;     // reused, so that a hook that runs in every tick allocates nothing
    std::size_t finished_ = 0;  // tasks that have ended since the last sweep
    Task* current_ = nullptr;
    std::multimap<Entity, const Task*> waiting_hooks_;
    std::vector<std::pair<lua_State*, int>> idle_threads_;  // with their anchors
};

}  // namespace murk
