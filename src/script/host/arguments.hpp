// Converts values between Lua and the game. A wrong one throws a ContentError, which becomes a Lua
// error at the line of the call.
#pragma once

#include <span>

#include "script/host/host.hpp"
#include "script/sandbox/library.hpp"

namespace murk {

inline constexpr double furthest_position = 1e6;  // metres
inline constexpr double longest_seconds = 1e6, most_health = 1e6;
inline constexpr std::size_t longest_text = 10'000;  // bytes

/// A value on the stack, with the name that the reference gives it.
class Argument {
public:
    Argument(lua_State* lua, int index, std::string_view name);

    [[nodiscard]] bool given() const { return type_ > LUA_TNIL; }
    [[nodiscard]] int index() const { return index_; }

    [[nodiscard]] bool boolean() const;
    [[nodiscard]] double number(double least, double most) const;
    /// Rounds to the nearest whole number.
    [[nodiscard]] int whole(int least, int most) const;
    /// Accepts a string, or a number as `tostring` writes it.
    [[nodiscard]] std::string text() const { return std::string{view()}; }
    /// Returns the same as a view, which is valid while the value stays on the stack.
    [[nodiscard]] std::string_view view() const;
    /// Accepts a vector, or an entity for its position.
    [[nodiscard]] Vec3 position() const;
    [[nodiscard]] Rgba8 colour() const;
    /// Accepts a boolean, a finite number or a string.
    [[nodiscard]] Value plain_value() const;
    /// Accepts any entity, even one that has been removed.
    [[nodiscard]] EntityRef entity() const;
    [[nodiscard]] EntityRef living_entity() const;
    /// Accepts an entity of `world`, or nil for `no_entity`. `called` begins the refusal.
    [[nodiscard]] Entity entity_in(const World& world, std::string_view called) const;
    /// Accepts one of `names`. `what` is a word for them.
    [[nodiscard]] std::string one_of(std::string_view what,
                                     std::span<const std::string_view> names) const;
    void require(int type) const;

    [[nodiscard]] bool boolean_or(bool usual) const { return given() ? boolean() : usual; }
    [[nodiscard]] float number_or(float usual, double least, double most) const {
        return given() ? static_cast<float>(number(least, most)) : usual;
    }
    [[nodiscard]] int whole_or(int usual, int least, int most) const {
        return given() ? whole(least, most) : usual;
    }
    [[nodiscard]] std::string text_or(std::string_view usual) const {
        return given() ? text() : std::string{usual};
    }

private:
    [[noreturn]] void reject(std::string_view wanted) const;

    lua_State* lua_;
    int index_;
    int type_;
    std::string_view name_;
};

/// A table of named arguments, which may be left out. Any key but `keys` is refused.
class Options {
public:
    Options(lua_State* lua, int index, std::initializer_list<const char*> keys);

    /// Returns an option, and leaves its value on the stack.
    Argument operator[](const char* key) const;

private:
    lua_State* lua_;
    Argument table_;
};

/// Converts seconds to whole ticks, and returns at least one.
std::int64_t ticks_in(double seconds);

/// Vectors hold doubles, as Lua does, so that `murk.vec(0.1, 0, 0).x == 0.1`.
using Vector = glm::dvec3;

/// Throws a ContentError unless the vector is finite.
void push_vector(lua_State* lua, const Vector& vector);
std::optional<Vector> vector_at(lua_State* lua, int index);

/// Adds `vec` to the table on top of the stack.
void add_vector_type(lua_State* lua);

/// Pushes a value. A whole number becomes a Lua integer.
void push_value(lua_State* lua, const Value& value);
void push_properties(lua_State* lua, const Properties& properties);
/// Pushes an entity, or nil for `no_entity`.
void push_entity(lua_State* lua, const EntityRef& subject);

/// Pushes a binding's one result, and returns 1 for the binding to return.
template <class T>
int give(lua_State* lua, const T& result) {
    if constexpr (std::is_same_v<T, std::nullopt_t>) {
        lua_pushnil(lua);
    } else if constexpr (std::is_floating_point_v<T>) {
        lua_pushnumber(lua, result);
    } else if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
        lua_pushinteger(lua, static_cast<lua_Integer>(result));
    } else if constexpr (std::is_same_v<T, Vector> || std::is_same_v<T, Vec3>) {
        push_vector(lua, result);
    } else if constexpr (std::is_same_v<T, EntityRef>) {
        push_entity(lua, result);
    } else {
        push_value(lua, result);
    }
    return 1;
}

/// Sets a field of the table on top of the stack.
template <class T>
void set_field(lua_State* lua, const char* key, const T& value) {
    give(lua, value);
    lua_setfield(lua, -2, key);
}

/// Pushes a list, and returns 1. `push` pushes the value for each of `items`.
int give_list(lua_State* lua, const auto& items, const auto& push) {
    lua_newtable(lua);
    for (lua_Integer count = 0; const auto& item : items) {
        push(item);
        lua_rawseti(lua, -2, ++count);
    }
    return 1;
}

/// Pushes `function`, wrapped so that it may throw a ContentError.
void push_binding(lua_State* lua, lua_CFunction function);
/// Puts the functions in the table on top of the stack.
void set_bindings(lua_State* lua, const std::vector<luaL_Reg>& functions);
/// Pushes a new metatable of that name, which scripts can neither see nor change.
void push_sealed_metatable(lua_State* lua, const char* name,
                           std::initializer_list<luaL_Reg> metamethods);
/// Lists the string keys of a table, in order.
std::vector<std::string> names_in(lua_State* lua, int table);

}  // namespace murk
