// Compiled into Lua itself, as LUA_USER_H. It keeps the C library's maths away from scripts, and
// counts the work of library loops, in which no Lua instruction runs.
#pragma once

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <limits>

#include "core/portable_math.hpp"

struct lua_State;

namespace murk {

/// Raises an error if a sandbox's run has now taken too many steps. cmake/Lua.cmake puts calls of
/// this into the string library.
void count_library_steps(lua_State* lua, std::int64_t steps);

/// 0/0 is negative on x86 and positive on Arm.
template <class Value>
Value with_plain_nan(Value value) {
    if constexpr (std::numeric_limits<Value>::has_quiet_NaN) {
        if (std::isnan(value)) return std::numeric_limits<Value>::quiet_NaN();
    }
    return value;
}

}  // namespace murk

#undef l_sprintf
#define l_sprintf(text, size, format, value) \
    std::snprintf(text, size, format, murk::with_plain_nan(value))

#undef luai_numpow
#define luai_numpow(lua, x, y) ((void)(lua), (y) == 2 ? (x) * (x) : murk::portable::pow(x, y))

#ifdef lmathlib_c
#define sin murk::portable::sin
#define cos murk::portable::cos
#define tan murk::portable::tan
#define asin murk::portable::asin
#define acos murk::portable::acos
#define atan2 murk::portable::atan2
#define exp murk::portable::exp
#endif

// Every loop of the table library reads an item in each turn.
#ifdef ltablib_c
#define lua_geti(lua, table, key) (murk::count_library_steps(lua, 1), lua_geti(lua, table, key))
#endif
