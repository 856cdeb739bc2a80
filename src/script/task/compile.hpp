// Compiles scripts, and turns Lua's error messages into problems.
#pragma once

#include "asset/content.hpp"
#include "script/sandbox/sandbox.hpp"

namespace murk {

/// Pushes the script as a function, or else pushes nothing and returns what is wrong with it.
std::optional<Problem> compile_script(lua_State* lua, const Script& script);

/// Reads the error on top of the stack. It is located at `place`, unless its text says otherwise.
Problem read_error(lua_State* lua, const Place& place);

}  // namespace murk
