#pragma once

#include "script/host.hpp"

namespace murk {

// Each adds to the table on top of the stack.
void add_inventory_functions(lua_State* lua);
void add_inventory_methods(lua_State* lua);

}  // namespace murk
