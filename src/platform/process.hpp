#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/file.hpp"

namespace murk {

/// Looks along PATH.
std::optional<Path> find_program(const std::string& name);

/// Another program, started with no shell. It is told to stop if this is destroyed before `wait`.
class Process {
public:
    /// Which way the one pipe runs. Output brings both standard output and standard error.
    enum class Pipe { Input, Output };

    /// `environment` has the form of `environ`, which it stands in for.
    Process(const Path& program, const std::vector<std::string>& arguments, Pipe pipe,
            char* const* environment = nullptr);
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
    int id_ = 0;
    std::FILE* pipe_ = nullptr;
};

}  // namespace murk
