#pragma once

#include "platform/process.hpp"
#include "timing.hpp"

namespace murk::bench {

/// Holds the shader cache, and keeps the user's own options and saves out of it.
inline const Path bench_home = Path{MURK_BARE}.parent_path() / "home";

/// A program that prints "stopwatch" at each moment that is measured, with its id the first time.
class Watched {
public:
    /// `command` may begin with NAME=VALUE.
    explicit Watched(const std::vector<std::string>& command)
        : process_("/usr/bin/env", with_environment(command), Process::Pipe::Output) {}

    /// For the next such moment.
    void wait() {
        constexpr std::string_view mark = "stopwatch ";
        std::string said;
        while (const std::optional<std::string> line = process_.read_line()) {
            if (line->starts_with(mark)) {
                if (id_ == 0) id_ = std::stoi(line->substr(mark.size()));
                return;
            }
            said += "\n" + *line;
        }
        throw std::runtime_error{"a program stopped while it was being measured" + said};
    }

    [[nodiscard]] double cpu_milliseconds() const {
        clockid_t clock = 0;
        timespec used{};
        clock_getcpuclockid(id_, &clock);
        clock_gettime(clock, &used);
        return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
    }

    [[nodiscard]] double peak_mebibytes() const {
        std::ifstream status{format_text("/proc/{}/status", id_)};
        std::string word;
        while (status >> word && word != "VmHWM:") {
        }
        double kibibytes = 0;
        status >> kibibytes;
        return kibibytes / 1024;
    }

private:
    static std::vector<std::string> with_environment(const std::vector<std::string>& command) {
        std::vector<std::string> words{"SDL_AUDIODRIVER=dummy"};
        for (const char* name : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            words.push_back(format_text("{}={}", name, bench_home.string()));
        words.insert(words.end(), command.begin(), command.end());
        return words;
    }

    Process process_;
    int id_ = 0;
};

}  // namespace murk::bench
