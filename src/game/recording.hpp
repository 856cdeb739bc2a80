// Inputs as text: a line for each stretch, such as `90 forward run` or `30 left look=1.5,0`.
#pragma once

#include <string>
#include <vector>

#include "asset/settings.hpp"
#include "game/input.hpp"

namespace murk {

struct Stretch {
    std::uint32_t ticks = 0;
    TickInput input;
    std::vector<Assignment> options;  // the player's, changed just before it

    bool operator==(const Stretch& other) const;
};

using Recording = std::vector<Stretch>;

/// Lists every line that cannot be read.
Recording parse_recording(std::string_view text, const std::string& file, Problems& problems);

/// A line for each option and one for the input, with no last line end. It reads back exactly.
std::string format_stretch(const Stretch& stretch);

}  // namespace murk
