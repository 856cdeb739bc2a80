#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <vector>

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

/// Starts a table in Markdown, as docs/performance.md has it.
inline void print_heading(std::initializer_list<std::string_view> columns) {
    std::string names = "|", rule = "|";
    for (const std::string_view column : columns) {
        names += format_text(" {} |", column);
        rule += "---|";
    }
    print("\n{}\n{}", names, rule);
}

/// 50 is the median and 100 the greatest. Of no values, 0.
inline double percentile(std::vector<double> values, std::size_t percent) {
    if (values.empty()) return 0;
    std::ranges::sort(values);
    return values[std::min(values.size() * percent / 100, values.size() - 1)];
}

}  // namespace murk::bench
