#include "core/log.hpp"

#include <cstdio>

namespace murk {

void log_line(std::string_view line) {
    // One write, so that lines from different threads stay whole.
    const std::string text = std::string{line} + '\n';
    std::fwrite(text.data(), 1, text.size(), stderr);
}

void log_problem(const Problem& problem) {
    log_line(describe(problem));
}

}  // namespace murk
