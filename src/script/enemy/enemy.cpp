#include "script/enemy/enemy.hpp"

namespace murk {

void add_enemy_functions(lua_State*) {}
void add_enemy_methods(lua_State*) {}

}  // namespace murk
