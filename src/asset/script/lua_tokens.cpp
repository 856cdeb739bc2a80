#include "asset/script/lua_tokens.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "core/text.hpp"

namespace murk {
namespace {

bool is_name_letter(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

/// What is between `[[` and `]]`, or `[==[` and `]==]`, if `rest` starts with that.
std::optional<std::string> take_long_bracket(std::string_view& rest) {
    const std::size_t second = rest.find_first_not_of('=', 1);
    if (!rest.starts_with('[') || second == rest.npos || rest[second] != '[') return std::nullopt;
    const std::string close = ']' + std::string(second - 1, '=') + ']';
    rest.remove_prefix(second + 1);
    const std::string_view inside = rest.substr(0, rest.find(close));
    rest.remove_prefix(std::min(inside.size() + close.size(), rest.size()));
    return std::string{inside.substr(inside.starts_with('\n') ? 1 : 0)};
}

std::uint32_t take_digits(std::string_view& rest, std::size_t most, int base) {
    std::uint32_t number = 0;
    const char* end = rest.data() + std::min(most, rest.size());
    rest.remove_prefix(std::from_chars(rest.data(), end, number, base).ptr - rest.data());
    return number;
}

/// `rest` starts after the backslash, and is not empty.
void take_escape(std::string_view& rest, std::string& value) {
    constexpr std::string_view letters = "abfnrtv", meanings = "\a\b\f\n\r\t\v";
    const char kind = rest.front();
    if (kind >= '0' && kind <= '9')
        return value.push_back(static_cast<char>(take_digits(rest, 3, 10)));
    rest.remove_prefix(1);
    if (kind == 'z') {
        rest.remove_prefix(std::min(rest.find_first_not_of(" \t\n"), rest.size()));
    } else if (kind == 'x') {
        value += static_cast<char>(take_digits(rest, 2, 16));
    } else if (kind == 'u' && rest.starts_with('{')) {
        rest.remove_prefix(1);
        append_character(value, take_digits(rest, 8, 16));
        if (rest.starts_with('}')) rest.remove_prefix(1);
    } else {
        value += letters.find(kind) == letters.npos ? kind : meanings[letters.find(kind)];
    }
}

std::string take_quoted(std::string_view& rest) {
    const char quote = rest.front();
    std::string value;
    for (rest.remove_prefix(1); !rest.empty();) {
        const char next = rest.front();
        rest.remove_prefix(1);
        if (next == quote) break;
        if (next == '\\' && !rest.empty()) {
            take_escape(rest, value);
        } else {
            value += next;
        }
    }
    return value;
}

/// Empty for a space or a comment.
std::optional<LuaToken> take_token(std::string_view& rest) {
    if (rest.starts_with("--")) {
        rest.remove_prefix(2);
        if (!take_long_bracket(rest)) rest.remove_prefix(std::min(rest.find('\n'), rest.size()));
        return std::nullopt;
    }
    if (rest.front() == '"' || rest.front() == '\'') return LuaToken{take_quoted(rest), true};
    if (std::optional<std::string> text = take_long_bracket(rest)) return LuaToken{*text, true};
    const std::size_t name = std::ranges::find_if_not(rest, is_name_letter) - rest.begin();
    const std::string_view text =
        rest.substr(0, rest.starts_with("..") ? 2 : std::max<std::size_t>(name, 1));
    rest.remove_prefix(text.size());
    return trim(text).empty() ? std::nullopt : std::optional{LuaToken{std::string{text}}};
}

}  // namespace

std::vector<LuaToken> lua_tokens(std::string_view source) {
    std::vector<LuaToken> tokens;
    const std::size_t size = source.size();
    for (int line = 1; !source.empty();) {
        const std::string_view before = source;
        if (std::optional<LuaToken> token = take_token(source)) {
            tokens.push_back({std::move(token->text), token->is_string, line, size - before.size(),
                              size - source.size()});
        }
        line += static_cast<int>(
            std::ranges::count(before.substr(0, before.size() - source.size()), '\n'));
    }
    return tokens;
}

}  // namespace murk
