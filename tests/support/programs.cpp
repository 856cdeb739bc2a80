#include "support/programs.hpp"

#include <sys/wait.h>

#include <algorithm>

#include "core/text.hpp"

namespace murk::test {
namespace {

std::string shell_word(std::string_view word) {
    std::string quoted = " '";
    for (const char c : word) quoted += c == '\'' ? std::string{"'\\''"} : std::string{c};
    return quoted + "'";
}

}  // namespace

Outcome run_program(const Path& program, const std::vector<std::string>& arguments,
                    const std::vector<std::string>& environment) {
    const ScratchFolder folder;
    std::string command = "env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER";
    for (const std::string& word : environment) command += shell_word(word);
    static const ScratchFolder cache;
    const auto chooses_cache = [](const std::string& word) {
        return word.find("XDG_CACHE_HOME") != std::string::npos;
    };
    if (std::ranges::none_of(environment, chooses_cache))
        command += shell_word("XDG_CACHE_HOME=" + cache.path().string());
    command += shell_word(program.string());
    for (const std::string& word : arguments) command += shell_word(word);
    command += " >" + shell_word((folder / "out").string()) + " 2>" +
               shell_word((folder / "err").string());
    const int status = std::system(command.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_text_file(folder / "out"),
            read_text_file(folder / "err")};
}

Outcome run_murk(const std::vector<std::string>& arguments,
                 const std::vector<std::string>& environment) {
    return run_program(build_folder() / "murk", arguments, environment);
}

std::vector<nlohmann::json> read_trace(const Path& path) {
    const std::string text = read_text_file(path);
    std::vector<nlohmann::json> lines;
    for (const std::string_view line : split(trim(text), '\n'))
        lines.push_back(nlohmann::json::parse(line));
    return lines;
}

}  // namespace murk::test
