#include "platform/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <utility>

#include "core/format.hpp"
#include "core/problem.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

/// A signal's number is added to this, as in a shell.
constexpr int signalled = 128;

/// Each is `NAME=VALUE`.
std::vector<std::string> environment_with(const std::map<std::string, std::string>& changes) {
    std::vector<std::string> variables;
    for (char* const* each = environ; *each != nullptr; ++each) {
        const std::string variable = *each;
        if (!changes.contains(variable.substr(0, variable.find('='))))
            variables.push_back(variable);
    }
    for (const auto& [name, value] : changes)
        variables.push_back(format_text("{}={}", name, value));
    return variables;
}

/// Ends with a null, as `argv` does.
std::vector<char*> pointers_to(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
    return pointers;
}

}  // namespace

std::optional<Path> find_program(const std::string& name) {
    const std::string folders = environment_variable("PATH");
    for (const std::string_view folder : split(folders, path_separator)) {
        Path program = Path{folder} / name;
        std::error_code unreadable;
        if (!folder.empty() && std::filesystem::is_regular_file(program, unreadable) &&
            access(program.c_str(), X_OK) == 0) {
            return program;
        }
    }
    return std::nullopt;
}

std::vector<Path> usual_blender_places() {
    return {};
}

std::string describe_exit(int status) {
    return status > signalled ? strsignal(status - signalled)
                              : format_text("exit status {}", status);
}

Process::Process(const Path& program, const std::vector<std::string>& arguments, Pipe pipe,
                 const std::map<std::string, std::string>& variables) {
    const auto failure = [&](int error) {
        return ContentError{{program.string()},
                            format_text("cannot be started ({})", std::strerror(error))};
    };
    // Writing to a program that has died must fail, not end us.
    std::signal(SIGPIPE, SIG_IGN);
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) throw failure(errno);
    const bool feeds = pipe == Pipe::Input;
    const int ours = ends[feeds ? 1 : 0], theirs = ends[feeds ? 0 : 1];

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, theirs, feeds ? STDIN_FILENO : STDOUT_FILENO);
    if (!feeds) {
        posix_spawn_file_actions_adddup2(&actions, theirs, STDERR_FILENO);
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    }
    std::vector<std::string> words = arguments, environment = environment_with(variables);
    words.insert(words.begin(), program.string());

    const int error = posix_spawn(&handle_, program.c_str(), &actions, nullptr,
                                  pointers_to(words).data(), pointers_to(environment).data());
    posix_spawn_file_actions_destroy(&actions);
    close(theirs);
    if (error != 0) {
        close(ours);
        throw failure(error);
    }
    pipe_ = fdopen(ours, feeds ? "wb" : "rb");
}

Process::~Process() {
    if (handle_ == 0) return;
    kill(handle_, SIGTERM);
    wait();
}

int Process::wait() {
    std::fclose(std::exchange(pipe_, nullptr));
    int status = 0;
    while (waitpid(handle_, &status, 0) < 0 && errno == EINTR) {
    }
    handle_ = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : signalled + WTERMSIG(status);
}

}  // namespace murk
