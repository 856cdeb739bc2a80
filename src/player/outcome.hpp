// How a command ends.
#pragma once

#include <functional>

#include "core/problem.hpp"

namespace murk {

enum ExitStatus : int { Fine = 0, BadContent = 1, BadUsage = 2 };

/// Ends a command whose errors have been logged already.
struct Reported {};

/// Logs every problem, and throws Reported if any is an error.
void report(const Problems& problems);

/// Runs `command` and turns whatever it throws into a message and a status.
int run_guarded(const std::function<int()>& command);

}  // namespace murk
