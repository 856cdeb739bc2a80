// The global table `murk`, with a file for each part. Games rely on its names, which never change.
#pragma once

#include "core/math.hpp"
#include "script/sandbox/sandbox.hpp"

namespace murk {

void open_api(lua_State* lua);

// Each of these adds to the table on top of the stack.
void add_flags(lua_State* lua);
void add_hud_functions(lua_State* lua);
void add_story_functions(lua_State* lua);
void add_vector_type(lua_State* lua);
void add_world_functions(lua_State* lua);

void define_entity_type(lua_State* lua);
/// Pushes a table of them.
void push_entity_methods(lua_State* lua);
void define_random(lua_State* lua);

/// Vectors hold doubles, as Lua does, so that `murk.vec(0.1, 0, 0).x == 0.1`.
using Vector = glm::dvec3;
/// Throws a ContentError unless the vector is finite.
void push_vector(lua_State* lua, const Vector& vector);
std::optional<Vector> vector_at(lua_State* lua, int index);

}  // namespace murk
