#pragma once

#include <span>

#include "script/host/arguments.hpp"

namespace murk {

/// A field of an entity. Both functions find the entity at index 1.
struct EntityField {
    std::string_view name;
    void (*get)(lua_State*);
    void (*set)(lua_State*, const Argument& value) = nullptr;
};

inline EntityRef indexed_entity(lua_State* lua) {
    return Argument{lua, 1, "entity"}.living_entity();
}

/// Lists the fields for an entity's place, motion, family, shape and body.
std::span<const EntityField> thing_fields();

}  // namespace murk
