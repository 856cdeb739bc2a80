#include "cli/shell_word.hpp"

namespace murk {

std::string shell_word(const std::string& word) {
    if (!word.empty() && word.find_first_of(" \t\n!\"#$&'()*;<>?[\\]^`{|}~") == std::string::npos)
        return word;
    std::string quoted = "'";
    for (const char c : word) quoted += c == '\'' ? std::string{"'\\''"} : std::string{c};
    return quoted + "'";
}

std::string shell_path(const Path& path) {
    return shell_word((path.string().starts_with('-') ? "." / path : path).string());
}

}  // namespace murk
