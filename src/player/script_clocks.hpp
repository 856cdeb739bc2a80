// Gives the script layer what it may not ask the system for itself.
#pragma once

#include <chrono>

#include "platform/system.hpp"
#include "script/sandbox/time_limit.hpp"

namespace murk {

/// Also sets this thread's locale, since Lua prints, reads and sorts as that says, and a library of
/// the desktop's may have changed it.
inline ScriptClocks prepare_for_scripts() {
    use_plain_locale();
    const auto wall = [] {
        const auto now = std::chrono::steady_clock::now().time_since_epoch();
        return std::chrono::duration<double>{now}.count();
    };
    return {wall, process_cpu_seconds};
}

}  // namespace murk
