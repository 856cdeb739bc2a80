#include "cli/shell_word.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "platform/system.hpp"

namespace murk {
namespace {

/// Both shells take double quotes. Inside them, PowerShell acts on a few more characters unless
/// they follow a backtick, and cmd runs nothing.
std::string windows_shell_word(std::string_view word) {
    const auto is_plain = [](char c) {
        return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
               std::string_view{"-./:\\_"}.find(c) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string{word};
    std::string quoted = "\"";
    while (!word.empty()) {
        const char32_t c = take_character(word);
        if (c == '"') quoted += '"';
        if (std::u32string_view{U"$`“”„"}.find(c) != std::u32string_view::npos) quoted += '`';
        append_character(quoted, c);
    }
    return quoted + '"';
}

}  // namespace

std::string shell_word(const std::string& word) {
    if (on_windows) return windows_shell_word(word);
    if (!word.empty() && word.find_first_of(" \t\n!\"#$&'()*;<>?[\\]^`{|}~") == std::string::npos)
        return word;
    return "'" + replace_all(word, "'", "'\\''") + "'";
}

std::string shell_path(const Path& path) {
    return shell_word((path.string().starts_with('-') ? "." / path : path).string());
}

}  // namespace murk
