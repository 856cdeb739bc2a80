#pragma once

#include <string_view>

#include "core/problem.hpp"

namespace murk {

/// Writes one line to standard error.
void log_line(std::string_view line);
void log_problem(const Problem& problem);

}  // namespace murk
