#include "script/sandbox/sandbox.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <new>
#include <utility>

#include "script/lua_config.hpp"
#include "script/sandbox/library.hpp"

namespace murk {
namespace {

/// This comes before each block that Lua is given.
struct alignas(std::max_align_t) BlockHeader {
    std::uint64_t serial;
};

}  // namespace

Sandbox::Sandbox(ScriptClocks clocks) : time_(clocks), main_(lua_newstate(allocate, this)) {
    if (main_ == nullptr) throw std::bad_alloc{};

    // Lua keeps this size private. A string this long is not shared, so it is one new block.
    constexpr std::array<char, 100> sample{};
    lua_gc(main_, LUA_GCSTOP);
    const std::size_t before = memory_;
    lua_pushlstring(main_, sample.data(), sample.size());
    string_overhead_ = memory_ - before - sample.size();
    lua_pop(main_, 1);
    lua_gc(main_, LUA_GCRESTART);
    open_library(main_);
}

Sandbox::~Sandbox() {
    lua_close(main_);
}

Sandbox& Sandbox::of(lua_State* lua) {
    void* self = nullptr;
    lua_getallocf(lua, &self);
    return *static_cast<Sandbox*>(self);
}

Sandbox::Run::Run(Sandbox& sandbox, lua_State* thread) : sandbox_(sandbox) {
    if (sandbox.running_.empty()) sandbox.time_.begin_run();
    sandbox.running_.push_back(thread);
    lua_sethook(thread, count_steps, LUA_MASKCOUNT,
                sandbox.time_.tick_is_late() ? 1 : sandbox.steps_between_counts_);
}

Sandbox::Run::~Run() {
    sandbox_.running_.pop_back();
    if (!sandbox_.running_.empty()) return;
    sandbox_.tick_steps_ += std::exchange(sandbox_.steps_, 0);
    sandbox_.time_.end_run();
    sandbox_.stopped_.reset();
}

void Sandbox::charge(lua_State* lua, std::int64_t steps) {
    steps_ += std::clamp<std::int64_t>(steps, 0, steps_a_run + 1);
    const bool tick_is_late = !running_.empty() && time_.tick_is_late();
    const bool run_is_late = !running_.empty() && time_.run_is_late();
    if (!stopped_ && steps_left() >= 0 && !tick_is_late && !run_is_late) return;
    stop(lua, tick_is_late || tick_steps_ > steps_a_tick
                  ? "scripts ran too long in one tick, and this one was stopped; spread their "
                    "work out with murk.wait"
                  : "this ran too long without waiting and was stopped; look for an endless "
                    "loop, or spread the work out with murk.wait");
}

void count_library_steps(lua_State* lua, std::int64_t steps) {
    if (lua_gethook(lua) != Sandbox::count_steps) return;  // No sandbox is running this thread.
    Sandbox& sandbox = Sandbox::of(lua);
    sandbox.steps_ += steps;
    // `charge` reads a clock, which is too slow to do at every step.
    if (sandbox.steps_left() < 0) sandbox.charge(lua, 0);
}

void Sandbox::charge_for_strings(lua_State* lua, int first) {
    std::size_t bytes = 0;
    for (int i = lua_gettop(lua); i >= first; --i)
        bytes += lua_type(lua, i) == LUA_TSTRING ? lua_rawlen(lua, i) : 0;
    charge(lua, static_cast<std::int64_t>(bytes / bytes_a_step));
}

std::int64_t Sandbox::steps_left() const {
    return (tick_steps_ > steps_a_tick ? steps_a_short_run : steps_a_run) - steps_;
}

void Sandbox::begin_tick() {
    tick_steps_ = 0;
    time_.begin_tick();
}

void Sandbox::stop(lua_State* lua, std::string message) {
    if (!stopped_) stopped_ = {Severity::Error, place_in(lua), std::move(message)};
    // Whatever catches the error will fail again at its first instruction.
    lua_sethook(lua, count_steps, LUA_MASKCOUNT, 1);
    lua_pushboolean(lua, 0);
    lua_error(lua);
    std::abort();
}

void Sandbox::count_steps(lua_State* lua, lua_Debug* /*where*/) {
    of(lua).charge(lua, lua_gethookcount(lua));
}

/// Checks the time more often once there are long strings, since one instruction may read them.
void Sandbox::note_long_string(std::size_t size) {
    constexpr std::size_t bytes_between_counts = 1 << 27, fewest_steps = 8;
    const auto steps = static_cast<int>(std::max(bytes_between_counts / size, fewest_steps));
    if (steps >= steps_between_counts_ || stopped_) return;
    steps_between_counts_ = steps;
    for (lua_State* thread : running_) lua_sethook(thread, count_steps, LUA_MASKCOUNT, steps);
}

void Sandbox::recover_memory() {
    // Thousands of hooks may fail in one tick, and a collection for each would take minutes.
    if (memory_ > memory_allowed / 4 * 3 && !time_.tick_is_late()) {
        if (running_.empty()) time_.begin_run();
        lua_gc(state(), LUA_GCCOLLECT);
        if (running_.empty()) time_.end_run();
    }
    memory_limit_ = std::clamp(memory_ + memory_allowed / 4, memory_allowed, 2 * memory_allowed);
}

void* Sandbox::allocate(void* self, void* block, std::size_t old_size, std::size_t size) {
    Sandbox& sandbox = *static_cast<Sandbox*>(self);
    // For a new block, Lua passes the type of the object in place of the old size.
    const std::size_t type = block == nullptr ? std::exchange(old_size, 0) : LUA_TNIL;
    BlockHeader* header = block == nullptr ? nullptr : static_cast<BlockHeader*>(block) - 1;
    if (size == 0) {
        sandbox.memory_ -= old_size;
        std::free(header);
        return nullptr;
    }

    // Between runs nothing could catch a failure, and only the engine is allocating.
    const bool limited = !sandbox.running_.empty();
    if (limited && size > old_size && sandbox.memory_ + (size - old_size) > sandbox.memory_limit_) {
        // Lua answers a refusal by collecting all its garbage.
        sandbox.steps_ += static_cast<std::int64_t>(sandbox.memory_ / bytes_a_step);
        return nullptr;
    }
    // Short strings are free: they are shared, so whether one is allocated varies from run to run.
    constexpr std::size_t long_string = 256;
    const std::size_t length = type == LUA_TSTRING ? size - sandbox.string_overhead_ : 0;
    if (limited && length > long_string)
        sandbox.steps_ += static_cast<std::int64_t>(length / bytes_a_step);

    auto* moved = static_cast<BlockHeader*>(std::realloc(header, sizeof(BlockHeader) + size));
    if (moved == nullptr) return nullptr;
    sandbox.memory_ += size - old_size;
    if (length > long_string) sandbox.note_long_string(length);
    if (type == LUA_TTABLE || type == LUA_TFUNCTION) moved->serial = sandbox.next_serial();
    return moved + 1;
}

std::uint64_t Sandbox::serial_of(lua_State* lua, int index) {
    const void* address = lua_topointer(lua, index);
    if (lua_type(lua, index) == LUA_TUSERDATA) return *static_cast<const std::uint64_t*>(address);
    if (lua_iscfunction(lua, index) != 0) {
        // With no upvalues a C function is a bare pointer, and was never allocated.
        if (lua_getupvalue(lua, index, 1) == nullptr) return 0;
        lua_pop(lua, 1);
    }
    return (static_cast<const BlockHeader*>(address) - 1)->serial;
}

Place place_in(lua_State* thread) {
    lua_Debug frame{};
    for (int level = 0; lua_getstack(thread, level, &frame) != 0; ++level) {
        lua_getinfo(thread, "Sl", &frame);
        if (frame.currentline > 0) return {frame.source + 1, frame.currentline};
    }
    return {};
}

}  // namespace murk
