#include "script/task/tasks.hpp"

#include <cmath>

#include "core/choice.hpp"
#include "core/format.hpp"
#include "script/task/compile.hpp"

namespace murk {
namespace {

constexpr std::size_t most_tasks = 50'000;
constexpr std::size_t deepest_nesting = 32;
constexpr std::size_t most_idle_threads = 256;
constexpr std::size_t most_spare_tasks = 4096;
constexpr int steps_a_start = 100;
/// A function that waits and then starts itself again is a loop.
constexpr int relays_of_a_loop = 3;

/// Describes why a thread has just died. It still has the stack that it died with.
Failure failure_of(lua_State* thread, int status) {
    if (const auto& stopped = Sandbox::of(thread).stopped()) return {*stopped, true};
    const Place place = place_in(thread);
    constexpr int absurd_depth = 100'000;  // calls
    if (lua_Debug frame{}; lua_getstack(thread, absurd_depth, &frame) != 0) {
        return {{Severity::Error, place, "stack overflow; look for a function that calls itself"},
                true};
    }
    if (status == LUA_ERRMEM) {
        return {{Severity::Error, place,
                 format_text("scripts have used all their {} MB of memory; look for a table or "
                             "string that only ever grows",
                             Sandbox::memory_allowed >> 20)},
                true};
    }
    return {read_error(thread, place)};
}

std::optional<Value> answer_at(lua_State* thread, int index) {
    const int type = lua_type(thread, index);
    if (type == LUA_TBOOLEAN) return lua_toboolean(thread, index) != 0;
    if (type == LUA_TSTRING) return std::string{lua_tostring(thread, index)};
    if (type == LUA_TNUMBER && std::isfinite(lua_tonumber(thread, index)))
        return lua_tonumber(thread, index);
    return std::nullopt;
}

}  // namespace

std::optional<Value> Tasks::start(const HookId& source, int arguments, bool is_hook) {
    lua_State* from = sandbox_.state();
    const bool nested = sandbox_.depth() > 0;
    if (nested && sandbox_.depth() >= deepest_nesting) {
        sandbox_.stop(from, format_text("murk.start or murk.spawn has led to itself {} times over; "
                                        "put a murk.wait in between",
                                        deepest_nesting));
    }
    if (nested && tasks_.size() - finished_ >= most_tasks) {
        sandbox_.stop(from, format_text("{} functions are running or waiting at once; look for a "
                                        "murk.start that multiplies",
                                        most_tasks));
    }
    if (idle_threads_.empty()) {
        lua_State* thread = lua_newthread(from);
        idle_threads_.emplace_back(thread, luaL_ref(from, LUA_REGISTRYINDEX));
    }
    const auto [thread, anchor] = idle_threads_.back();
    if (lua_checkstack(thread, arguments + 1) == 0) throw ContentError{{}, "too many arguments"};
    idle_threads_.pop_back();
    lua_xmove(from, thread, arguments + 1);
    if (spare_.empty()) spare_.emplace_back();
    tasks_.splice(tasks_.end(), spare_, spare_.begin());
    Task& task = tasks_.back();
    task = {.source = source, .is_hook = is_hook, .thread = thread, .anchor = anchor};
    task.history.recurrent =
        source.hook == Hook::Tick || source.hook == Hook::Draw || source.hook == Hook::Event;
    if (!is_hook) inherit(task, from);
    std::optional<Value> answer = resume(task, arguments);
    if (is_hook && !task.over) waiting_hooks_.emplace(source.subject.entity, &task);
    if (nested) sandbox_.charge(from, steps_a_start);
    return answer;
}

void Tasks::inherit(Task& task, lua_State* from) const {
    const Task& parent = *current_;
    task.scene = parent.cutscenes > 0 ? Task::Scene::Running : parent.scene;
    task.follows_player = parent.follows_player;
    task.history.relays = parent.history.relays + (parent.history.waits > 0 ? 1 : 0);
    task.history.recurrent =
        parent.history.recurrent || loop_of(from, parent.history.waits) != Loop::None;
    if (task.history.relays < relays_of_a_loop) return;
    task.history.loop = parent.history.loop;
    task.history.loop_began = parent.history.loop_began;
}

bool Tasks::is_waiting(const HookId& source) const {
    const auto [first, end] = waiting_hooks_.equal_range(source.subject.entity);
    return std::any_of(first, end, [&](const auto& listed) {
        return !listed.second->over && listed.second->source == source;
    });
}

void Tasks::poll(Task& task) {
    if (task.over || task.ran) return;
    if (const Waited results = task.wait(task.thread)) resume(task, *results);
}

std::optional<Value> Tasks::resume(Task& task, int arguments) {
    lua_State* from = sandbox_.state();
    std::optional<Failure> failure;
    std::optional<Value> answer;
    {
        const Sandbox::Run run{sandbox_, task.thread};
        Task* outer = std::exchange(current_, &task);
        task.ran = task.running = true;
        int results = 0;
        const int status = lua_resume(task.thread, from, arguments, &results);
        if (status == LUA_OK) {
            if (results > 0) answer = answer_at(task.thread, -results);
            lua_settop(task.thread, 0);
            if (idle_threads_.size() < most_idle_threads)
                idle_threads_.emplace_back(task.thread, std::exchange(task.anchor, LUA_NOREF));
        } else if (status != LUA_YIELD) {
            failure = failure_of(task.thread, status);
            // This closes `<close>` variables. After a stop, steps would not be counted there.
            if (!sandbox_.stopped()) lua_resetthread(task.thread);
        }
        task.running = false;
        task.over |= status != LUA_YIELD;
        finished_ += status != LUA_YIELD ? 1 : 0;
        current_ = outer;
    }
    if (!failure) return answer;
    luaL_unref(from, LUA_REGISTRYINDEX, std::exchange(task.anchor, LUA_NOREF));
    on_failure_(task, *failure);
    return std::nullopt;
}

void Tasks::sweep() {
    for (auto next = tasks_.begin(); next != tasks_.end();) {
        const auto task = next++;
        task->ran = false;
        if (!task->over) continue;
        luaL_unref(sandbox_.state(), LUA_REGISTRYINDEX, task->anchor);
        if (task->is_hook && task->wait) {
            const auto [first, end] = waiting_hooks_.equal_range(task->source.subject.entity);
            const auto listed =
                std::find_if(first, end, [&](const auto& entry) { return entry.second == &*task; });
            if (listed != end) waiting_hooks_.erase(listed);
        }
        task->wait = nullptr;
        spare_.splice(spare_.end(), tasks_, task);
    }
    if (spare_.size() > most_spare_tasks) spare_.resize(most_spare_tasks);
    finished_ = 0;
}

void Tasks::require_waiting(lua_State* lua) const {
    const Hook hook = current_->source.hook;
    const char* cannot_wait = hook == Hook::TopLevel ? "a script's top level"
                              : hook == Hook::Tick   ? "a tick hook"
                              : hook == Hook::Draw   ? "a draw hook"
                              : hook == Hook::Screen ? "a screen's tick or draw"
                                                     : nullptr;
    if (current_->is_hook && cannot_wait != nullptr)
        refuse("{} cannot wait; wrap this in murk.start(function() ... end)", cannot_wait);
    if (lua_isyieldable(lua) == 0)
        refuse(
            "nothing can wait inside a function that the library calls, such as "
            "table.sort's comparison");
}

int Tasks::wait(lua_State* lua, Wait wait, std::size_t bytes) {
    note_wait(lua, false);
    return suspend(lua, std::move(wait), bytes);
}

int Tasks::wait_ticks(lua_State* lua, std::int64_t ticks) {
    constexpr std::int64_t hour = 3600 * ticks_a_second;
    note_wait(lua, ticks >= hour);
    Wait wait = [ticks](lua_State*) mutable { return --ticks == 0 ? Waited{0} : still_waiting; };
    return suspend(lua, std::move(wait), 0);
}

void Tasks::note_wait(lua_State* lua, bool is_for_ever) {
    require_waiting(lua);
    WaitHistory& history = current_->history;
    Loop loop = is_for_ever ? Loop::Endless : loop_of(lua, ++history.waits);
    if (history.relays >= relays_of_a_loop) loop = std::max(loop, Loop::Last);
    if (std::exchange(history.loop, loop) == Loop::None) history.loop_began = tick;
}

int Tasks::suspend(lua_State* lua, Wait wait, std::size_t bytes) {
    lua_settop(lua, 0);
    if (bytes > 0) lua_newuserdatauv(lua, bytes, 0);
    current_->wait = std::move(wait);
    return lua_yield(lua, 0);
}

}  // namespace murk
