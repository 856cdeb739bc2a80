#include "script/combat/combat.hpp"

namespace murk {

void add_combat_functions(lua_State*) {}
void add_combat_methods(lua_State*) {}
void judge_blows(Host&) {}

}  // namespace murk
