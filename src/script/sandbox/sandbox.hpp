// A Lua state that cannot reach outside itself, run for ever or take all the memory.
// This is Lua's C++ build: its errors and yields are exceptions, so destructors run.
#pragma once

#include <lauxlib.h>
#include <lua.h>

#include <cstdint>
#include <optional>
#include <vector>

#include "core/problem.hpp"
#include "script/sandbox/time_limit.hpp"

namespace murk {

class Sandbox {
public:
    /// A step is one Lua instruction, or as much work in a library function.
    static constexpr std::int64_t steps_a_run = 10'000'000;
    /// Once a tick's runs have taken `steps_a_tick` in all, the rest of them must be short.
    static constexpr std::int64_t steps_a_tick = 10 * steps_a_run, steps_a_short_run = 25'000;
    /// Reading or making this much of a string is one step.
    static constexpr std::size_t bytes_a_step = 64;
    static constexpr std::size_t memory_allowed = 64 << 20;

    explicit Sandbox(ScriptClocks clocks = {});
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    static Sandbox& of(lua_State* lua);

    /// Returns the thread that is running, or else the main one.
    [[nodiscard]] lua_State* state() const { return running_.empty() ? main_ : running_.back(); }

    /// The limits hold while one of these lives. Runs within a run share its steps.
    class Run {
    public:
        Run(Sandbox& sandbox, lua_State* thread);
        Run(const Run&) = delete;
        Run& operator=(const Run&) = delete;
        ~Run();

    private:
        Sandbox& sandbox_;
    };
    [[nodiscard]] std::size_t depth() const { return running_.size(); }

    /// Raises an error if the run has been stopped, or has now taken too many steps.
    void charge(lua_State* lua, std::int64_t steps);
    /// Charges for reading all the strings from `first` to the top of the stack.
    void charge_for_strings(lua_State* lua, int first = 1);
    void begin_tick();
    /// Raises an error that `pcall` cannot get past.
    [[noreturn]] void stop(lua_State* lua, std::string message);
    [[nodiscard]] const std::optional<Problem>& stopped() const { return stopped_; }

    /// Makes room for other scripts after one ran out, as its data may still be reachable.
    void recover_memory();

    /// Tables, closures and our userdata are numbered as they are made. Unlike an address, the
    /// number is the same in every process. Our userdata start with theirs.
    std::uint64_t next_serial() { return ++serials_; }
    static std::uint64_t serial_of(lua_State* lua, int index);

private:
    friend void count_library_steps(lua_State* lua, std::int64_t steps);

    [[nodiscard]] std::int64_t steps_left() const;
    static void* allocate(void* self, void* block, std::size_t old_size, std::size_t size);
    static void count_steps(lua_State* lua, lua_Debug* where);
    void note_long_string(std::size_t size);

    std::size_t memory_ = 0;
    std::size_t memory_limit_ = memory_allowed;
    std::size_t string_overhead_ = 0;  // bytes; it varies by machine, and so costs no steps
    std::uint64_t serials_ = 0;
    std::int64_t steps_ = 0;
    std::int64_t tick_steps_ = 0;  // of the runs that are over
    int steps_between_counts_ = 200;
    TimeLimit time_;
    std::optional<Problem> stopped_;
    std::vector<lua_State*> running_;
    lua_State* main_ = nullptr;
};

/// Returns the innermost line of Lua that the thread is in, or died in.
Place place_in(lua_State* thread);

}  // namespace murk
