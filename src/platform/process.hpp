#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "platform/system.hpp"

namespace murk {

/// Between the folders of PATH.
inline constexpr char path_separator = on_windows ? ';' : ':';

/// Looks along PATH. On Windows, `name` may leave out its `.exe`.
std::optional<Path> find_program(const std::string& name);
/// Where Blender's installer and Steam put it, the most likely first. They need not exist.
/// On Linux it is on PATH, so there are none.
std::vector<Path> usual_blender_places();
/// What ended a program whose status is not 0, such as "exit status 3" or "Killed".
std::string describe_exit(int status);

/// Another program, started with no shell. It is told to stop if this is destroyed before `wait`.
class Process {
public:
    /// Which way the one pipe runs. Output brings both standard output and standard error.
    enum class Pipe { Input, Output };

    /// It gets our environment variables, with `variables` added or changed.
    Process(const Path& program, const std::vector<std::string>& arguments, Pipe pipe,
            const std::map<std::string, std::string>& variables = {});
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// False once the program has stopped reading.
    bool write(ByteView bytes);
    /// With no line end. Empty once the program has closed its output.
    std::optional<std::string> read_line();
    /// Closes the pipe and returns the exit status, or 128 plus the signal that ended it.
    int wait();

private:
    SystemHandle handle_{};  // 0 once it has ended
    std::FILE* pipe_ = nullptr;
};

}  // namespace murk
