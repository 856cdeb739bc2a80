#pragma once

#include "script/host.hpp"

namespace murk {

/// To the table on top of the stack.
void add_inventory_functions(lua_State* lua);

/// Makes the inventory ask the host's scripts before it applies its own rules.
void lend_item_hooks(Host& host);

}  // namespace murk
