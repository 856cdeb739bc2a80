// Opens Lua's standard library, less what reaches outside, and replaces what could vary or hang.
#pragma once

#include <string_view>

#include "script/sandbox/sandbox.hpp"

namespace murk {

void open_library(lua_State* lua);

/// Pushes a list of the table's keys, in the order in which `pairs` visits them. Returns how many.
lua_Integer push_ordered_keys(lua_State* lua, int table);
/// Pushes what `pairs` returns for a table with no `__pairs`.
int push_ordered_pairs(lua_State* lua, int table);

/// Pushes what `tostring` gives.
std::string_view push_as_text(lua_State* lua, int index);

/// Returns the string at `index`, or raises an error.
std::string_view string_at(lua_State* lua, int index);

/// Sets `library.name`. The function that was there becomes the new one's upvalue.
void replace_function(lua_State* lua, const char* library, const char* name, lua_CFunction with);
/// Hands the call on to the function that `replace_function` replaced.
int call_replaced(lua_State* lua);

// The parts of `open_library`.
void fix_key_order(lua_State* lua);
void fix_numbers(lua_State* lua);
void fix_sort(lua_State* lua);
void bound_string_library(lua_State* lua);

}  // namespace murk
