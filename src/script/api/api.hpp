// The global table `murk`, with a file for each part. Games rely on its names, which never change.
#pragma once

#include <array>
#include <vector>

#include "script/host/arguments.hpp"
#include "script/sandbox/sandbox.hpp"

namespace murk {

/// A field of an entity that still exists. `get` pushes one value.
struct EntityField {
    std::string_view name;
    void (*get)(lua_State*, World&, Entity);
    void (*set)(lua_State*, World&, Entity, const Argument& value) = nullptr;
};

/// What one file adds to the API.
struct ApiPart {
    std::vector<luaL_Reg> functions;  // of `murk`
    std::vector<luaL_Reg> methods;    // of entities
    std::vector<EntityField> fields;
    /// Adds whatever else it needs. The members of `murk` are on top of the stack.
    void (*open)(lua_State*) = nullptr;
};

extern const ApiPart combat_api, cutscene_api, enemy_api, entity_field_api, entity_method_api,
    flag_api, hud_api, inventory_api, look_api, monitor_api, movie_api, quest_api, random_api,
    screen_api, sound_api, thing_api, world_api;
inline constexpr std::array api_parts{
    &combat_api, &cutscene_api,  &enemy_api, &entity_field_api, &entity_method_api, &flag_api,
    &hud_api,    &inventory_api, &look_api,  &monitor_api,      &quest_api,         &random_api,
    &screen_api, &sound_api,     &thing_api, &world_api,        &movie_api};

void open_api(lua_State* lua);

/// Throws a ContentError that names the entity's kind. `rule` says which kinds would do.
[[noreturn]] void refuse_kind(const World& world, Entity entity, std::string_view rule);

}  // namespace murk
