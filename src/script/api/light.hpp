#pragma once

#include "script/host/arguments.hpp"

namespace murk {

// These find the light at index 1, and the field's name at index 2.
void get_light_on(lua_State* lua);
void set_light_on(lua_State* lua, const Argument& value);
void get_light_colour(lua_State* lua);
void set_light_colour(lua_State* lua, const Argument& value);
void get_light_power(lua_State* lua);
void set_light_power(lua_State* lua, const Argument& value);

/// Adds `set` and `shake` to the table on top of the stack.
void add_look_functions(lua_State* lua);

}  // namespace murk
