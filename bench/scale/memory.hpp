#pragma once

#include <malloc.h>

#include <fstream>
#include <string>

namespace murk::bench {

/// `key` is VmRSS for now, or VmHWM for the peak.
inline double resident_mebibytes(std::string_view key) {
    std::ifstream status{"/proc/self/status"};
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(key)) return std::stod(line.substr(key.size() + 1)) / 1024;
    }
    return 0;
}

/// Hands back what has been freed, starts the peak afresh, and says how much is left.
inline double settle_memory() {
    malloc_trim(0);
    std::ofstream{"/proc/self/clear_refs"} << 5;
    return resident_mebibytes("VmRSS");
}

}  // namespace murk::bench
