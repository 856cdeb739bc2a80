#include "core/text.hpp"
#include "game/interaction/locks.hpp"
#include "game/light/light_entity.hpp"
#include "game/mechanism/door.hpp"
#include "game/movement/scripted_moves.hpp"
#include "script/api/api.hpp"
#include "script/host/arguments.hpp"

namespace murk {
namespace {

constexpr const char* entity_methods = "entity methods";  // in Lua's registry

/// These can be read even after the entity has gone. All but the last are the handle's slots.
constexpr std::array<std::string_view, 5> handle_fields{"name", "kind", "params", "data", "exists"};

void get_forward(lua_State* lua, World& world, Entity entity) {
    push_vector(lua, forward_of(world, entity));
}

/// Returns the door or the light whose field is named at index 2.
template <class Component>
Component& indexed(lua_State* lua, World& world, Entity entity) {
    if (auto* component = world.registry.try_get<Component>(entity)) return *component;
    const char* kind = std::is_same_v<Component, Door> ? "door" : "light";
    refuse_kind(world, entity, format_text("only a {} has '{}'", kind, string_at(lua, 2)));
}

template <class Component, auto member>
void get_member(lua_State* lua, World& world, Entity entity) {
    give(lua, indexed<Component>(lua, world, entity).*member);
}

template <class Component, bool Component::*member>
void set_switch(lua_State* lua, World& world, Entity entity, const Argument& value) {
    indexed<Component>(lua, world, entity).*member = value.boolean();
}

void get_colour(lua_State* lua, World& world, Entity entity) {
    push_value(lua, colour_text(indexed<LightSource>(lua, world, entity).colour));
}

void set_colour(lua_State* lua, World& world, Entity entity, const Argument& value) {
    indexed<LightSource>(lua, world, entity).colour = value.colour();
}

void set_power(lua_State* lua, World& world, Entity entity, const Argument& value) {
    indexed<LightSource>(lua, world, entity).power =
        static_cast<float>(value.number(0, most_watts));
}

bool& required_lock(World& world, Entity entity) {
    if (bool* locked = lock_of(world, entity)) return *locked;
    refuse_kind(world, entity, "only a door or an exit has 'locked'");
}

void get_locked(lua_State* lua, World& world, Entity entity) {
    push_value(lua, required_lock(world, entity));
}

void set_locked(lua_State* /*lua*/, World& world, Entity entity, const Argument& value) {
    required_lock(world, entity) = value.boolean();
}

void get_prompt(lua_State* lua, World& world, Entity entity) {
    const auto* usable = world.registry.try_get<Usable>(entity);
    push_value(lua, usable != nullptr ? usable->prompt : "");
}

void set_prompt(lua_State* /*lua*/, World& world, Entity entity, const Argument& value) {
    auto* usable = world.registry.try_get<Usable>(entity);
    if (usable == nullptr) refuse("only what can be used has a prompt; give it a use hook");
    usable->prompt = value.text();
}

const EntityField* field_named(std::string_view name) {
    for (const ApiPart* part : api_parts) {
        if (const EntityField* field = find_by_name(part->fields, name)) return field;
    }
    return nullptr;
}

std::vector<std::string> entity_member_names(lua_State* lua) {
    lua_getfield(lua, LUA_REGISTRYINDEX, entity_methods);
    std::vector<std::string> names = names_in(lua, -1);
    names.insert(names.end(), handle_fields.begin(), handle_fields.end());
    for (const ApiPart* part : api_parts) {
        for (const EntityField& field : part->fields) names.emplace_back(field.name);
    }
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
    const Argument self{lua, 1, "entity"};
    if (name == handle_fields.back()) return give(lua, exists(self.entity()));
    if (const auto* slot = std::ranges::find(handle_fields, name); slot != handle_fields.end()) {
        lua_getiuservalue(lua, 1,
                          EntityHandle::NameSlot + static_cast<int>(slot - handle_fields.begin()));
        return 1;
    }
    if (const EntityField* field = field_named(name)) {
        const auto [world, entity] = self.living_entity();
        field->get(lua, *world, entity);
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
    const auto [world, entity] = Argument{lua, 1, "entity"}.living_entity();
    field->set(lua, *world, entity, {lua, 3, name});
    return 0;
}

int entity_text(lua_State* lua) {
    lua_getiuservalue(lua, 1, EntityHandle::KindSlot);
    lua_getiuservalue(lua, 1, EntityHandle::NameSlot);
    return give(lua, format_text("{} '{}'", string_at(lua, -2), string_at(lua, -1)));
}

void define_entity_type(lua_State* lua) {
    lua_newtable(lua);
    for (const ApiPart* part : api_parts) set_bindings(lua, part->methods);
    lua_setfield(lua, LUA_REGISTRYINDEX, entity_methods);
    push_sealed_metatable(
        lua, EntityHandle::type,
        {{"__index", entity_index}, {"__newindex", entity_assign}, {"__tostring", entity_text}});
    lua_pop(lua, 1);
}

}  // namespace

const ApiPart entity_field_api{
    .fields = {{"forward", get_forward},
               {"on", get_member<LightSource, &LightSource::on>,
                set_switch<LightSource, &LightSource::on>},
               {"colour", get_colour, set_colour},
               {"power", get_member<LightSource, &LightSource::power>, set_power},
               {"open", get_member<Door, &Door::open>, set_switch<Door, &Door::open>},
               {"locked", get_locked, set_locked},
               {"prompt", get_prompt, set_prompt}},
    .open = define_entity_type};

}  // namespace murk
