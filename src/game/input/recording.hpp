// Recorded input as text: a line for each run of equal ticks, such as `90 forward run`.
#pragma once

#include <string>
#include <vector>

#include "asset/settings.hpp"
#include "game/input/input.hpp"

namespace murk {

struct InputRun {
    std::uint32_t ticks = 0;
    TickInput input;
    std::vector<Assignment> options;  // options that the player changed just before this run

    bool operator==(const InputRun&) const = default;
};

using Recording = std::vector<InputRun>;

/// Adds a problem for each line that cannot be read.
Recording parse_recording(std::string_view text, const std::string& file, Problems& problems,
                          OwnActions own = {});

/// Writes a line for each option and one for the input, with no final newline.
std::string format_input_run(const InputRun& run, OwnActions own = {});

}  // namespace murk
