#include "script/task/compile.hpp"

#include "core/format.hpp"
#include "core/text.hpp"
#include "script/sandbox/library.hpp"
#include "script/task/loops.hpp"

namespace murk {
namespace {

/// Takes `FILE:LINE: ` off the front of the message, if it is there.
std::optional<Place> take_place(std::string_view& message) {
    const std::size_t end = message.find(": ");
    const std::size_t colon = message.substr(0, end).rfind(':');
    if (end == std::string_view::npos || colon == std::string_view::npos) return {};
    const std::string_view file = message.substr(0, colon);
    const std::optional<double> line = parse_number(message.substr(colon + 1, end - colon - 1));
    if (!line || *line < 1 || *line > 1e9 || !lower_case(file).ends_with(".lua")) return {};
    message.remove_prefix(end + 2);
    return Place{std::string{file}, static_cast<int>(*line)};
}

}  // namespace

std::optional<Problem> compile_script(lua_State* lua, const Script& script) {
    const std::string name = "@" + script.file;
    const std::string& source = script.source;
    const auto load = [&](std::string_view text) {
        return luaL_loadbufferx(lua, text.data(), text.size(), name.c_str(), "t") == LUA_OK;
    };
    if (load(source)) {
        // If the loop marks take a function past Lua's limits, the unmarked script is used.
        if (const std::optional<std::string> marked = mark_loops(source)) {
            const int unwanted = load(*marked) ? -2 : -1;
            lua_remove(lua, unwanted);
        }
        return {};
    }
    Problem problem = read_error(lua, {script.file});
    lua_pop(lua, 1);
    if (source.starts_with(LUA_SIGNATURE[0]))
        problem.message = "this is compiled Lua, which is not allowed; use its source text";
    if (problem.message == "C stack overflow")
        problem.message = "brackets or blocks are nested too deeply; the limit is about 200";
    return problem;
}

Problem read_error(lua_State* lua, const Place& place) {
    if (lua_type(lua, -1) != LUA_TSTRING) {
        return {Severity::Error, place,
                format_text("error() was given a {}, not a message", luaL_typename(lua, -1))};
    }
    constexpr std::size_t longest_message = 1000;
    std::string_view message = string_at(lua, -1).substr(0, longest_message);
    Place given = take_place(message).value_or(place);
    // Lua cuts long file names short.
    if (given.file.starts_with("...")) given.file = place.file;
    return {Severity::Error, given, std::string{message}};
}

}  // namespace murk
