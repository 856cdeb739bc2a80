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

std::optional<Path> find_program(const std::string& name) {
    const char* folders = std::getenv("PATH");
    for (const std::string_view folder : split(folders != nullptr ? folders : "", ':')) {
        Path program = Path{folder} / name;
        std::error_code unreadable;
        if (!folder.empty() && std::filesystem::is_regular_file(program, unreadable) &&
            access(program.c_str(), X_OK) == 0) {
            return program;
        }
    }
    return std::nullopt;
}

Process::Process(const Path& program, const std::vector<std::string>& arguments, Pipe pipe,
                 char* const* environment) {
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
    std::vector<char*> words{const_cast<char*>(program.c_str())};
    for (const std::string& argument : arguments)
        words.push_back(const_cast<char*>(argument.c_str()));
    words.push_back(nullptr);

    const int error = posix_spawn(&id_, program.c_str(), &actions, nullptr, words.data(),
                                  environment != nullptr ? environment : environ);
    posix_spawn_file_actions_destroy(&actions);
    close(theirs);
    if (error != 0) {
        close(ours);
        throw failure(error);
    }
    pipe_ = fdopen(ours, feeds ? "wb" : "rb");
}

Process::~Process() {
    if (id_ == 0) return;
    kill(id_, SIGTERM);
    wait();
}

bool Process::write(ByteView bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), pipe_) == bytes.size();
}

std::optional<std::string> Process::read_line() {
    std::string line;
    for (int c = 0; (c = std::fgetc(pipe_)) != '\n'; line += static_cast<char>(c)) {
        if (c == EOF) return line.empty() ? std::nullopt : std::optional{line};
    }
    return line;
}

int Process::wait() {
    std::fclose(std::exchange(pipe_, nullptr));
    int status = 0;
    while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
    }
    id_ = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace murk
