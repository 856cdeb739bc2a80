// Charges the functions that may read many long strings, and hides addresses.
#include "script/sandbox/library.hpp"

namespace murk {
namespace {

/// Charges a function that may be given one huge string thousands of times over.
int read_every_argument(lua_State* lua) {
    Sandbox::of(lua).charge_for_strings(lua);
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
    replace_function(lua, "string", "format", string_format);
    replace_function(lua, "string", "char", read_every_argument);
    replace_function(lua, "utf8", "char", read_every_argument);
    replace_function(lua, "math", "max", read_every_argument);
    replace_function(lua, "math", "min", read_every_argument);
}

}  // namespace murk
