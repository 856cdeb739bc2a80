// Runs the built programs as a user would.
#pragma once

#include <nlohmann/json.hpp>

#include "support/files.hpp"

namespace murk::test {

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// `environment` is for env(1): "NAME=VALUE" or "--unset=NAME". There is never a display.
Outcome run_program(const Path& program, const std::vector<std::string>& arguments,
                    const std::vector<std::string>& environment = {});
Outcome run_murk(const std::vector<std::string>& arguments,
                 const std::vector<std::string>& environment = {});

std::vector<nlohmann::json> read_trace(const Path& path);

}  // namespace murk::test
