// Finds the strings of a script that are for the player, by the call that each is in.
#include <algorithm>

#include "asset/script/lua_tokens.hpp"
#include "cli/strings/texts.hpp"

namespace murk {
namespace {

bool is_sign(const LuaToken& token, std::initializer_list<std::string_view> any_of) {
    return !token.is_string && std::ranges::count(any_of, token.text) > 0;
}

/// Strings with `..` between them are one. There are two blanks before the first, and one after the
/// last.
std::vector<LuaToken> joined_tokens(std::string_view source) {
    std::vector<LuaToken> tokens(2);
    for (LuaToken& token : lua_tokens(source)) {
        if (token.is_string && is_sign(tokens.back(), {".."}) && tokens.end()[-2].is_string) {
            tokens.pop_back();
            tokens.back().text += token.text;
        } else {
            tokens.push_back(std::move(token));
        }
    }
    tokens.emplace_back();
    return tokens;
}

}  // namespace

std::vector<std::string> texts_in_script(const Script& script, Problems& problems) {
    const std::vector<LuaToken> tokens = joined_tokens(script.source);
    std::vector<std::string> texts;
    std::vector<const LuaToken*> calls{&tokens.front()};  // what stands before each open bracket
    for (std::size_t i = 2; i + 1 < tokens.size(); ++i) {
        const LuaToken &token = tokens[i], &before = tokens[i - 1], &after = tokens[i + 1];
        if (is_sign(token, {"("})) calls.push_back(&before);
        if (is_sign(token, {")"}) && calls.size() > 1) calls.pop_back();
        if (!token.is_string || is_sign(before, {"require"}) ||
            is_sign(*calls.back(), {"find", "all", "require", "print", "error", "assert", "play",
                                    "hold", "movie", "travel", "match", "gmatch"})) {
            continue;
        }
        const bool is_shown =
            is_sign(*calls.back(), {"say", "choose", "caption", "translate", "text", "ending"});
        if (is_sign(before, {".."}) || is_sign(after, {".."})) {
            if (is_shown && looks_like_prose(token.text)) {
                problems.warn({script.file, token.line},
                              "text joined with .. cannot be translated; write "
                              "murk.translate(\"You have {1} coins\", count)");
            }
        } else if (looks_like_prose(token.text) || (is_shown && is_sign(before, {"("}))) {
            texts.push_back(token.text);
        }
    }
    return texts;
}

}  // namespace murk
