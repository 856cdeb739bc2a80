#include "core/text.hpp"
#include "game/interaction/locks.hpp"
#include "game/mechanism/door.hpp"
#include "game/movement/scripted_moves.hpp"
#include "script/api/api.hpp"
#include "script/api/entity_field.hpp"
#include "script/api/light.hpp"
#include "script/host/arguments.hpp"

namespace murk {
namespace {

constexpr const char* entity_methods = "entity methods";  // in Lua's registry

template <int slot>
void get_slot(lua_State* lua) {
    lua_getiuservalue(lua, 1, slot);
}

void get_exists(lua_State* lua) {
    push_value(lua, exists(Argument{lua, 1, "entity"}.entity()));
}

void get_forward(lua_State* lua) {
    const auto [world, entity] = indexed_entity(lua);
    push_vector(lua, forward_of(*world, entity));
}

Door& indexed_door(lua_State* lua) {
    const auto [world, entity] = indexed_entity(lua);
    if (auto* door = world->registry.try_get<Door>(entity)) return *door;
    const Identity& identity = world->identity_of(entity);
    refuse("only a door has '{}', and the kind of '{}' is {}", string_at(lua, 2), identity.name,
           identity.kind);
}

bool& indexed_open(lua_State* lua) {
    return indexed_door(lua).open;
}

bool& indexed_lock(lua_State* lua) {
    const auto [world, entity] = indexed_entity(lua);
    if (bool* locked = lock_of(*world, entity)) return *locked;
    const Identity& identity = world->identity_of(entity);
    refuse("only a door or an exit has 'locked', and the kind of '{}' is {}", identity.name,
           identity.kind);
}

template <bool& (*find)(lua_State*)>
void get_switch(lua_State* lua) {
    push_value(lua, find(lua));
}

template <bool& (*find)(lua_State*)>
void set_switch(lua_State* lua, const Argument& value) {
    find(lua) = value.boolean();
}

void get_prompt(lua_State* lua) {
    const auto [world, entity] = indexed_entity(lua);
    const auto* usable = world->registry.try_get<Usable>(entity);
    push_value(lua, usable != nullptr ? usable->prompt : "");
}

void set_prompt(lua_State* lua, const Argument& value) {
    const auto [world, entity] = indexed_entity(lua);
    auto* usable = world->registry.try_get<Usable>(entity);
    if (usable == nullptr) refuse("only what can be used has a prompt; give it a use hook");
    usable->prompt = value.text();
}

constexpr std::array<EntityField, 12> entity_fields{{
    {"name", get_slot<EntityHandle::NameSlot>},
    {"kind", get_slot<EntityHandle::KindSlot>},
    {"params", get_slot<EntityHandle::ParamsSlot>},
    {"data", get_slot<EntityHandle::DataSlot>},
    {"exists", get_exists},
    {"forward", get_forward},
    {"on", get_light_on, set_light_on},
    {"colour", get_light_colour, set_light_colour},
    {"power", get_light_power, set_light_power},
    {"open", get_switch<indexed_open>, set_switch<indexed_open>},
    {"locked", get_switch<indexed_lock>, set_switch<indexed_lock>},
    {"prompt", get_prompt, set_prompt},
}};

const EntityField* field_named(std::string_view name) {
    const auto* found = std::ranges::find(entity_fields, name, &EntityField::name);
    if (found != entity_fields.end()) return found;
    const std::span<const EntityField> more = thing_fields();
    const auto other = std::ranges::find(more, name, &EntityField::name);
    return other == more.end() ? nullptr : &*other;
}

std::vector<std::string> entity_member_names(lua_State* lua) {
    lua_getfield(lua, LUA_REGISTRYINDEX, entity_methods);
    std::vector<std::string> names = names_in(lua, -1);
    for (const EntityField& field : entity_fields) names.emplace_back(field.name);
    for (const EntityField& field : thing_fields()) names.emplace_back(field.name);
    return names;
}

[[noreturn]] void refuse_member(lua_State* lua, const std::string& name) {
    const std::vector<std::string> names = entity_member_names(lua);
    if (std::ranges::count(names, name) > 0) refuse("an entity's '{}' cannot be set", name);
    if (const auto meant = nearest_name(name, names))
        refuse("an entity has no '{}'; did you mean '{}'?", name, *meant);
    // There are more than `quoted_list` would show.
    std::string all;
    for (const std::string& member : names) all += (all.empty() ? "'" : ", '") + member + "'";
    refuse(
        "an entity has no '{0}'; keep your own values in its data, as in self.data.{0}. It has {1}",
        name, all);
}

int entity_index(lua_State* lua) {
    const std::string name = Argument{lua, 2, "field"}.text();
    if (const EntityField* field = field_named(name)) {
        field->get(lua);
        return 1;
    }
    lua_getfield(lua, LUA_REGISTRYINDEX, entity_methods);
    if (lua_getfield(lua, -1, name.c_str()) == LUA_TNIL) refuse_member(lua, name);
    return 1;
}

int entity_assign(lua_State* lua) {
    const std::string name = Argument{lua, 2, "field"}.text();
    const EntityField* field = field_named(name);
    if (field == nullptr || field->set == nullptr) refuse_member(lua, name);
    field->set(lua, {lua, 3, name});
    return 0;
}

int entity_text(lua_State* lua) {
    get_slot<EntityHandle::KindSlot>(lua);
    get_slot<EntityHandle::NameSlot>(lua);
    return give(lua, format_text("{} '{}'", string_at(lua, -2), string_at(lua, -1)));
}

}  // namespace

void define_entity_type(lua_State* lua) {
    push_entity_methods(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, entity_methods);
    push_sealed_metatable(
        lua, EntityHandle::type,
        {{"__index", entity_index}, {"__newindex", entity_assign}, {"__tostring", entity_text}});
    lua_pop(lua, 1);
}

}  // namespace murk
