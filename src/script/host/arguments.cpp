#include "script/host/arguments.hpp"

#include "game/world/sleep.hpp"

namespace murk {
namespace {

constexpr double largest_exact_whole = 0x1p53;
constexpr int steps_a_call = 10;

int call_binding(lua_State* lua) {
    Sandbox::of(lua).charge(lua, steps_a_call);
    std::string message;
    try {
        return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
    } catch (const ContentError& failure) {
        message = failure.problem().message;
    } catch (const std::exception& failure) {
        message = failure.what();
    }
    constexpr int steps_a_refusal = 2000;  // finding a suggestion takes time
    Sandbox::of(lua).charge(lua, steps_a_refusal);
    return luaL_error(lua, "%s", message.c_str());
}

void push_number(lua_State* lua, double number) {
    if (std::abs(number) <= largest_exact_whole && number == std::floor(number)) {
        lua_pushinteger(lua, static_cast<lua_Integer>(number));
    } else {
        lua_pushnumber(lua, number);
    }
}

}  // namespace

Argument::Argument(lua_State* lua, int index, std::string_view name)
    : lua_(lua), index_(lua_absindex(lua, index)), type_(lua_type(lua, index)), name_(name) {}

void Argument::reject(std::string_view wanted) const {
    std::string found = given() ? format_text("a {}", lua_typename(lua_, type_)) : "nil";
    if (type_ == LUA_TNUMBER) {
        const double number = lua_tonumber(lua_, index_);
        found = std::isnan(number) ? "nan" : format_text("{}", number);
    }
    if (type_ == LUA_TSTRING) found = format_text("'{}'", string_at(lua_, index_).substr(0, 40));
    if (type_ == LUA_TUSERDATA) found = vector_at(lua_, index_) ? "a vector" : "an entity";
    refuse("'{}' must be {}, not {}", name_, wanted, found);
}

void Argument::require(int type) const {
    if (type_ != type) reject(format_text("a {}", lua_typename(lua_, type)));
}

bool Argument::boolean() const {
    if (type_ != LUA_TBOOLEAN) reject("true or false");
    return lua_toboolean(lua_, index_) != 0;
}

double Argument::number(double least, double most) const {
    require(LUA_TNUMBER);
    const double number = lua_tonumber(lua_, index_);
    if (std::isnan(number) || number < least || number > most)
        reject(format_text("from {} to {}", least, most));
    return number;
}

int Argument::whole(int least, int most) const {
    return static_cast<int>(std::floor(number(least, most) + 0.5));
}

std::string_view Argument::view() const {
    if (type_ != LUA_TNUMBER) require(LUA_TSTRING);
    const std::string_view text = string_at(lua_, index_);
    if (text.size() > longest_text)
        refuse("'{}' is {} bytes long, and the limit is {}", name_, text.size(), longest_text);
    Sandbox::of(lua_).charge(lua_, std::ssize(text));
    return text;
}

Vec3 Argument::position() const {
    if (const std::optional<Vector> vector = vector_at(lua_, index_)) {
        for (int axis = 0; axis < 3; ++axis) {
            if (std::abs((*vector)[axis]) > furthest_position)
                refuse("'{}' is more than {} m from the origin", name_, furthest_position);
        }
        return Vec3{*vector};
    }
    if (type_ != LUA_TUSERDATA) reject("a murk.vec or an entity");
    const auto [world, entity] = living_entity();
    return world->placement_of(entity).position;
}

Rgba8 Argument::colour() const {
    const auto colour = type_ == LUA_TSTRING ? parse_colour(text()) : std::nullopt;
    if (!colour) reject("a colour such as '#ffd070'");
    return *colour;
}

Value Argument::plain_value() const {
    if (type_ == LUA_TBOOLEAN) return boolean();
    if (type_ == LUA_TSTRING) return text();
    if (type_ != LUA_TNUMBER) reject("true, false, a number or a string");
    constexpr double largest = 1e15;  // whole numbers stay exact
    return number(-largest, largest);
}

EntityRef Argument::entity() const {
    const void* handle = luaL_testudata(lua_, index_, EntityHandle::type);
    if (handle == nullptr && name_ == "self")
        refuse("call an entity's method with a colon, as in self:play(\"idle\")");
    if (handle == nullptr) reject("an entity");
    const EntityRef& subject = static_cast<const EntityHandle*>(handle)->subject;
    if (subject.world == nullptr) {
        World& level = host_of(lua_).hook_world();
        return {&level, level.player};
    }
    if (World* loaded = subject.world.level()->loaded()) wake(*loaded, subject.entity);
    return subject;
}

EntityRef Argument::living_entity() const {
    const EntityRef subject = entity();
    if (exists(subject)) return subject;
    lua_getiuservalue(lua_, index_, EntityHandle::NameSlot);
    if (lua_rawlen(lua_, -1) == 0) lua_getiuservalue(lua_, index_, EntityHandle::KindSlot);
    refuse("the entity '{}' has been removed; check its 'exists' first", string_at(lua_, -1));
}

Entity Argument::entity_in(const World& world, std::string_view called) const {
    if (!given()) return no_entity;
    const EntityRef subject = living_entity();
    if (subject.world != &world) refuse("{} is in another level", called);
    return subject.entity;
}

std::string Argument::one_of(std::string_view what, std::span<const std::string_view> names) const {
    // Scripts call this in every tick, so the list is copied only for a mistake.
    if (std::ranges::count(names, view()) > 0) return text();
    return std::string{names[require_one_of(what, text(), strings_of(names))]};
}

Options::Options(lua_State* lua, int index, std::initializer_list<const char*> keys)
    : lua_(lua), table_(lua, index, "options") {
    if (!table_.given()) return;
    table_.require(LUA_TTABLE);
    if (lua_rawlen(lua, table_.index()) > 0)
        refuse("options are given by name, as in {{{} = ...}}", *keys.begin());
    bool all_known = true;
    for (lua_pushnil(lua); lua_next(lua, table_.index()) != 0; lua_pop(lua, 1)) {
        Sandbox::of(lua).charge(lua, 1);
        if (lua_type(lua, -2) == LUA_TSTRING)
            all_known &= std::ranges::count(keys, Argument{lua, -2, "key"}.view()) > 0;
    }
    if (all_known) return;
    // The keys are checked in order, so that the same one is always refused.
    for (const std::string& key : names_in(lua, table_.index())) {
        if (std::ranges::count(keys, key) == 0)
            require_one_of("option", key, {keys.begin(), keys.end()});
    }
}

Argument Options::operator[](const char* key) const {
    luaL_checkstack(lua_, LUA_MINSTACK, nullptr);
    if (table_.given()) {
        lua_pushstring(lua_, key);
        lua_rawget(lua_, table_.index());
    } else {
        lua_pushnil(lua_);
    }
    return {lua_, -1, key};
}

std::int64_t ticks_in(double seconds) {
    return std::max<std::int64_t>(std::llround(seconds * ticks_a_second), 1);
}

void push_value(lua_State* lua, const Value& value) {
    if (const auto* truth = std::get_if<bool>(&value)) lua_pushboolean(lua, *truth ? 1 : 0);
    if (const auto* number = std::get_if<double>(&value)) push_number(lua, *number);
    if (const auto* text = std::get_if<std::string>(&value))
        lua_pushlstring(lua, text->data(), text->size());
    if (const auto* numbers = std::get_if<std::vector<double>>(&value))
        give_list(lua, *numbers, [&](double number) { push_number(lua, number); });
}

void push_properties(lua_State* lua, const Properties& properties) {
    lua_newtable(lua);
    for (const auto& [key, value] : properties) {
        lua_pushlstring(lua, key.data(), key.size());
        push_value(lua, value);
        lua_rawset(lua, -3);
    }
}

void push_entity(lua_State* lua, const EntityRef& subject) {
    host_of(lua).entities.push(lua, subject);
}

void push_binding(lua_State* lua, lua_CFunction function) {
    lua_pushcfunction(lua, function);
    lua_pushcclosure(lua, call_binding, 1);
}

void set_bindings(lua_State* lua, const std::vector<luaL_Reg>& functions) {
    for (const auto& [name, function] : functions) {
        push_binding(lua, function);
        lua_setfield(lua, -2, name);
    }
}

void push_sealed_metatable(lua_State* lua, const char* name,
                           std::initializer_list<luaL_Reg> metamethods) {
    luaL_newmetatable(lua, name);
    lua_pushstring(lua, name);
    lua_setfield(lua, -2, "__metatable");
    set_bindings(lua, metamethods);
}

std::vector<std::string> names_in(lua_State* lua, int table) {
    table = lua_absindex(lua, table);
    std::vector<std::string> names;
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        Sandbox::of(lua).charge(lua, 1);
        if (lua_type(lua, -2) == LUA_TSTRING) names.push_back(Argument{lua, -2, "key"}.text());
    }
    std::ranges::sort(names);
    return names;
}

}  // namespace murk
