// Bounds the string functions that could run for ever, and hides addresses.
#include <algorithm>

#include "script/sandbox/library.hpp"
#include "script/sandbox/pattern_cost.hpp"

namespace murk {
namespace {

/// Returns a 0-based start for the argument that counts from 1, or from the end if negative.
std::size_t search_start(lua_State* lua, std::string_view text) {
    const lua_Integer given = luaL_optinteger(lua, 3, 1);
    return std::max<lua_Integer>(given < 0 ? std::ssize(text) + given : given - 1, 0);
}

/// Charges a function that may be given one huge string thousands of times over.
int read_every_argument(lua_State* lua) {
    Sandbox::of(lua).charge_for_strings(lua);
    return call_replaced(lua);
}

template <Search search>
int string_search(lua_State* lua) {
    Sandbox& sandbox = Sandbox::of(lua);
    const std::string_view text = string_at(lua, 1);
    const std::size_t start = search == Search::Replace ? 0 : search_start(lua, text);
    sandbox.charge(lua, pattern_cost(text, start, string_at(lua, 2), search, sandbox.steps_left()));
    return call_replaced(lua);
}

int string_find(lua_State* lua) {
    const std::string_view text = string_at(lua, 1), wanted = string_at(lua, 2);
    const bool plain =
        lua_toboolean(lua, 4) != 0 || wanted.find_first_of("^$*+?.([%-") == std::string_view::npos;
    if (!plain) return string_search<Search::First>(lua);
    for (std::size_t at = search_start(lua, text); !wanted.empty(); ++at) {
        at = text.find(wanted[0], at);
        if (at == std::string_view::npos || text.substr(at).starts_with(wanted)) break;
        Sandbox::of(lua).charge(lua, 1 + std::ssize(wanted) / 64);
    }
    return call_replaced(lua);
}

int string_gsub(lua_State* lua) {
    // The replacement is read at each match, and may add nothing for the memory limit to notice.
    if (lua_type(lua, 3) == LUA_TSTRING) {
        const auto references = std::ranges::count(string_at(lua, 3), '%');
        Sandbox::of(lua).charge(lua, references * std::ssize(string_at(lua, 1)) / 8);
    }
    return string_search<Search::Replace>(lua);
}

int string_rep(lua_State* lua) {
    // Only an empty result escapes the memory limit.
    if (string_at(lua, 1).empty() && (lua_isnoneornil(lua, 3) || string_at(lua, 3).empty())) {
        luaL_checkinteger(lua, 2);
        lua_settop(lua, 1);
        return 1;
    }
    return call_replaced(lua);
}

int string_format(lua_State* lua) {
    const std::string_view format = string_at(lua, 1);
    int argument = 1;
    for (std::size_t at = format.find('%'); at < format.size(); at = format.find('%', at + 1)) {
        at = format.find_first_not_of("-+ #0123456789.", at + 1);
        if (at == std::string_view::npos) break;
        if (format[at] == '%') continue;
        if (format[at] == 'p') luaL_error(lua, "'%%p' would make replays differ; use '%%s'");
        if (++argument <= lua_gettop(lua) && format[at] == 's') {
            push_as_text(lua, argument);
            lua_replace(lua, argument);
        }
    }
    return read_every_argument(lua);
}

}  // namespace

void bound_string_library(lua_State* lua) {
    replace_function(lua, "string", "find", string_find);
    replace_function(lua, "string", "match", string_search<Search::First>);
    replace_function(lua, "string", "gmatch", string_search<Search::Iterate>);
    replace_function(lua, "string", "gsub", string_gsub);
    replace_function(lua, "string", "rep", string_rep);
    replace_function(lua, "string", "format", string_format);
    replace_function(lua, "string", "char", read_every_argument);
    replace_function(lua, "utf8", "char", read_every_argument);
    replace_function(lua, "math", "max", read_every_argument);
    replace_function(lua, "math", "min", read_every_argument);
}

}  // namespace murk
