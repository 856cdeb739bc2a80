// Compiled into Lua itself, as LUA_USER_H. Its compiler and interpreter work out `^` and print
// numbers with no Lua function between, so only here can the C library be kept away from scripts.
#pragma once

#include <cmath>
#include <cstdio>
#include <limits>

#include "asset/properties.hpp"
#include "core/portable_math.hpp"

namespace murk {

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
