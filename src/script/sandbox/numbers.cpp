// Keeps the C library's rounding, the sign of a NaN and the size of a `long` away from scripts.
#include <cmath>

#include "core/portable_math.hpp"
#include "script/lua_config.hpp"
#include "script/sandbox/library.hpp"

namespace murk {
namespace {

/// e^x - 1 by Kahan's method, in which the rounding of e^x cancels.
double exp_minus_one(double x) {
    const double power = portable::exp(x);
    if (power == 1) return x;
    return std::abs(x) > 1 ? power - 1 : (power - 1) * x / portable::log(power);
}

double hyperbolic_tangent(double x) {
    const double less = exp_minus_one(-2 * std::abs(x));
    return std::copysign(less / (less + 2), x);
}

double hyperbolic_cosine(double x) {
    // In two halves, since e^x overflows before the result does.
    const double root = portable::exp(std::abs(x) / 2);
    return root / 2 * root + 0.5 / root / root;
}

double hyperbolic_sine(double x) {
    return hyperbolic_tangent(x) * hyperbolic_cosine(x);
}

template <double (*function)(double)>
int math_unary(lua_State* lua) {
    lua_pushnumber(lua, function(luaL_checknumber(lua, 1)));
    return 1;
}

int math_atan(lua_State* lua) {
    const double y = luaL_checknumber(lua, 1);
    lua_pushnumber(lua, portable::atan2(y, luaL_optnumber(lua, 2, 1)));
    return 1;
}

int math_log(lua_State* lua) {
    const double x = luaL_checknumber(lua, 1);
    lua_pushnumber(lua, lua_isnoneornil(lua, 2) ? portable::log(x)
                                                : portable::log(x, luaL_checknumber(lua, 2)));
    return 1;
}

int math_pow(lua_State* lua) {
    const double x = luaL_checknumber(lua, 1);
    lua_pushnumber(lua, portable::pow(x, luaL_checknumber(lua, 2)));
    return 1;
}

/// Spells out the sizes that string.pack would take from the machine, as 64-bit Linux has them.
int with_fixed_sizes(lua_State* lua) {
    const std::string_view given = string_at(lua, 1);
    Sandbox::of(lua).charge(lua, std::ssize(given));
    std::string format;
    for (std::size_t i = 0; i < given.size(); ++i) {
        const char option = given[i];
        const bool has_size = i + 1 < given.size() && given[i + 1] >= '0' && given[i + 1] <= '9';
        // Before a digit, the first three are mistakes that Lua should report.
        if (has_size || std::string_view{"lLTs!"}.find(option) == std::string_view::npos)
            format += option;
        else
            format += {option == 'l' ? 'i' : option == 'L' || option == 'T' ? 'I' : option, '8'};
    }
    lua_pushlstring(lua, format.data(), format.size());
    lua_replace(lua, 1);
    return call_replaced(lua);
}

int string_pack(lua_State* lua) {
    Sandbox::of(lua).charge_for_strings(lua);
    for (int i = lua_gettop(lua); i > 1; --i) {
        if (lua_type(lua, i) != LUA_TNUMBER || lua_isinteger(lua, i) != 0) continue;
        lua_pushnumber(lua, with_plain_nan(lua_tonumber(lua, i)));
        lua_replace(lua, i);
    }
    return with_fixed_sizes(lua);
}

}  // namespace

void fix_numbers(lua_State* lua) {
    // Those from atan2 on are Lua 5.3's, which some builds of 5.4 keep.
    const luaL_Reg functions[] = {{"sin", math_unary<portable::sin>},
                                  {"cos", math_unary<portable::cos>},
                                  {"tan", math_unary<portable::tan>},
                                  {"asin", math_unary<portable::asin>},
                                  {"acos", math_unary<portable::acos>},
                                  {"atan", math_atan},
                                  {"exp", math_unary<portable::exp>},
                                  {"log", math_log},
                                  {"atan2", math_atan},
                                  {"pow", math_pow},
                                  {"log10", math_unary<portable::log10>},
                                  {"sinh", math_unary<hyperbolic_sine>},
                                  {"cosh", math_unary<hyperbolic_cosine>},
                                  {"tanh", math_unary<hyperbolic_tangent>},
                                  {nullptr, nullptr}};
    lua_getglobal(lua, "math");
    luaL_setfuncs(lua, functions, 0);
    lua_pop(lua, 1);
    replace_function(lua, "string", "pack", string_pack);
    replace_function(lua, "string", "packsize", with_fixed_sizes);
    replace_function(lua, "string", "unpack", with_fixed_sizes);
}

}  // namespace murk
