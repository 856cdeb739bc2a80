// The global table `murk`, with a file for each part. Games rely on its names, which never change.
#pragma once

#include "core/math.hpp"
#include "script/sandbox/sandbox.hpp"

namespace murk {

void open_api(lua_State* lua);

// Each of these adds to the table on top of the stack.
void add_flags(lua_State* lua);
void add_hud_functions(lua_State* lua);
void add_cutscene_functions(lua_State* lua);
void add_combat_functions(lua_State* lua);
void add_combat_methods(lua_State* lua);
void add_enemy_functions(lua_State* lua);
void add_enemy_methods(lua_State* lua);
void add_inventory_functions(lua_State* lua);
void add_monitor_functions(lua_State* lua);
void add_quest_functions(lua_State* lua);
void add_screen_functions(lua_State* lua);
void add_sound_functions(lua_State* lua);
void add_thing_functions(lua_State* lua);
void add_thing_methods(lua_State* lua);

void add_world_functions(lua_State* lua);

void define_entity_type(lua_State* lua);
/// Pushes a table of the methods.
void push_entity_methods(lua_State* lua);
void define_random(lua_State* lua);

}  // namespace murk
