// Reads just enough Lua for tools to tell its strings from its code.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace murk {

struct LuaToken {
    std::string text;  // a string's value, a name, ".." or one other character
    bool is_string = false;
    int line = 0;
    std::size_t start = 0, end = 0;  // in the source, in bytes
};

/// With no spaces or comments. Any text will do, even one that is not good Lua.
std::vector<LuaToken> lua_tokens(std::string_view source);

}  // namespace murk
