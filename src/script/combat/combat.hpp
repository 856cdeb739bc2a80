#pragma once

#include "script/host.hpp"

namespace murk {

// Each adds to the table on top of the stack.
void add_combat_functions(lua_State* lua);
void add_combat_methods(lua_State* lua);

/// Lets the scripts change each blow of this tick before it lands.
void judge_blows(Host& host);

}  // namespace murk
