#include "script/inventory/inventory.hpp"

namespace murk {

void add_inventory_functions(lua_State*) {}
void add_inventory_methods(lua_State*) {}

}  // namespace murk
