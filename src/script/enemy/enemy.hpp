#pragma once

#include "script/host.hpp"

namespace murk {

// Each adds to the table on top of the stack.
void add_enemy_functions(lua_State* lua);
void add_enemy_methods(lua_State* lua);

}  // namespace murk
