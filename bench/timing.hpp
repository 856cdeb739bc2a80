#pragma once

#include <chrono>
#include <cstdio>
#include <ctime>

#include "core/format.hpp"

namespace murk::bench {

/// Milliseconds by the clock, and on all cores together.
struct Cost {
    double wall = 0;
    double cpu = 0;
};

template <class Work>
Cost cost_of(Work&& work) {
    const auto wall = std::chrono::steady_clock::now();
    const std::clock_t cpu = std::clock();
    work();
    return {
        std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - wall}.count(),
        1000.0 * static_cast<double>(std::clock() - cpu) / CLOCKS_PER_SEC};
}

template <class... Arguments>
void print(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
    std::puts(format_text(pattern, std::forward<Arguments>(arguments)...).c_str());
    std::fflush(stdout);
}

}  // namespace murk::bench
