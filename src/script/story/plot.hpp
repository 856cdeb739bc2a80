#pragma once

struct lua_State;

namespace murk {

/// Adds quests, code locks, translation and the ending to the table on top of the stack.
void add_plot_functions(lua_State* lua);

}  // namespace murk
