// murk.vec. A vector never changes, so `self.position.x = 1` fails where it would do nothing.
#include <array>

#include "script/host/arguments.hpp"

namespace murk {
namespace {

struct VectorValue {
    static constexpr const char* type = "vector";

    std::uint64_t serial;
    Vector vector;
};

constexpr const char* vector_methods = "vector methods";  // in Lua's registry
constexpr double largest_part = 1e30;

Vector vector_operand(lua_State* lua, int index) {
    const std::optional<Vector> vector = vector_at(lua, index);
    if (!vector) refuse("this needs a murk.vec, not a {}", luaL_typename(lua, index));
    return *vector;
}

double number_operand(lua_State* lua, int index, std::string_view name) {
    return Argument{lua, index, name}.number(-largest_part, largest_part);
}

int vector_new(lua_State* lua) {
    return give(lua, Vector{number_operand(lua, 1, "x"), number_operand(lua, 2, "y"),
                            number_operand(lua, 3, "z")});
}

int vector_index(lua_State* lua) {
    const std::string name = Argument{lua, 2, "field"}.text();
    if (name == "x" || name == "y" || name == "z")
        return give(lua, vector_operand(lua, 1)[name[0] - 'x']);
    lua_getfield(lua, LUA_REGISTRYINDEX, vector_methods);
    if (lua_getfield(lua, -1, name.c_str()) != LUA_TNIL) return 1;
    std::vector<std::string> names = names_in(lua, -2);
    names.insert(names.begin(), {"x", "y", "z"});
    require_one_of("vector field", name, names);
    return 0;
}

int vector_assign(lua_State* /*lua*/) {
    refuse("a vector cannot be changed; make another, as in v + murk.vec(1, 0, 0)");
}

/// Reads from the left, so that with two bad operands every compiler reports the same one.
std::array<Vector, 2> vector_operands(lua_State* lua) {
    return {vector_operand(lua, 1), vector_operand(lua, 2)};
}

template <class Operation>
int vector_operator(lua_State* lua) {
    const auto [a, b] = vector_operands(lua);
    return give(lua, Operation{}(a, b));
}

int vector_negate(lua_State* lua) {
    return give(lua, Vector{0} - vector_operand(lua, 1));
}

int vector_multiply(lua_State* lua) {
    const int side = vector_at(lua, 1) ? 1 : 2;
    const Vector vector = vector_operand(lua, side);
    return give(lua, vector * number_operand(lua, 3 - side, "the factor"));
}

int vector_divide(lua_State* lua) {
    const Vector vector = vector_operand(lua, 1);
    return give(lua, vector / number_operand(lua, 2, "the divisor"));
}

int vector_equal(lua_State* lua) {
    return give(lua, vector_at(lua, 1) == vector_at(lua, 2));
}

int vector_text(lua_State* lua) {
    const Vector vector = vector_operand(lua, 1);
    return give(lua, format_text("({:g}, {:g}, {:g})", vector.x, vector.y, vector.z));
}

int vector_length(lua_State* lua) {
    return give(lua, glm::length(vector_operand(lua, 1)));
}

int vector_unit(lua_State* lua) {
    const Vector vector = vector_operand(lua, 1);
    const double length = glm::length(vector);
    return give(lua, length > 0 ? vector / length : vector);
}

int vector_dot(lua_State* lua) {
    const auto [a, b] = vector_operands(lua);
    return give(lua, glm::dot(a, b));
}

int vector_cross(lua_State* lua) {
    const auto [a, b] = vector_operands(lua);
    return give(lua, glm::cross(a, b));
}

}  // namespace

void push_vector(lua_State* lua, const Vector& vector) {
    if (!std::isfinite(glm::dot(vector, vector)))
        refuse("this vector is infinite or not a number; look for a division by zero");
    new (lua_newuserdatauv(lua, sizeof(VectorValue), 0))
        VectorValue{Sandbox::of(lua).next_serial(), vector};
    luaL_setmetatable(lua, VectorValue::type);
}

std::optional<Vector> vector_at(lua_State* lua, int index) {
    const auto* value = static_cast<VectorValue*>(luaL_testudata(lua, index, VectorValue::type));
    return value == nullptr ? std::nullopt : std::optional{value->vector};
}

void add_vector_type(lua_State* lua) {
    set_bindings(lua, {{"vec", vector_new}});
    lua_newtable(lua);
    set_bindings(lua, {{"length", vector_length},
                       {"unit", vector_unit},
                       {"dot", vector_dot},
                       {"cross", vector_cross}});
    lua_setfield(lua, LUA_REGISTRYINDEX, vector_methods);
    push_sealed_metatable(lua, VectorValue::type,
                          {{"__index", vector_index},
                           {"__newindex", vector_assign},
                           {"__add", vector_operator<std::plus<>>},
                           {"__sub", vector_operator<std::minus<>>},
                           {"__unm", vector_negate},
                           {"__mul", vector_multiply},
                           {"__div", vector_divide},
                           {"__eq", vector_equal},
                           {"__tostring", vector_text}});
    lua_pop(lua, 1);
}

}  // namespace murk
