// Tells a hook that will end from one that goes round a loop, and so may never.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

struct lua_State;

namespace murk {

/// Kinds of loop, from the surest to end to the least sure.
enum class Loop : std::uint8_t {
    None,      // or a `for` loop that will end
    Followed,  // its condition may never fail, and there is more to do after it
    Last,      // the same, with nothing after it
    Endless,
};

/// Returns the same Lua on the same lines, with a local variable in each `while`, `repeat` and
/// `goto` loop whose name gives its sort. Is empty if there is no such loop. `source` must compile.
std::optional<std::string> mark_loops(std::string_view source);

/// Finds the least sure loop that a running thread is in, by those marks and by its stack. `waits`
/// is how often it has waited.
Loop loop_of(lua_State* thread, std::uint64_t waits);

}  // namespace murk
