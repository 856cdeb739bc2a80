// The combination of a code lock.
#pragma once

#include <optional>
#include <string>

namespace murk {

/// How to mend what `dial_code` refuses.
inline constexpr std::string_view code_rule =
    "from 1 to 8 digits or letters A to Z, such as \"0417\"";

/// A digit or a capital for each wheel of the dial. Spaces, commas and dashes are left out.
std::optional<std::string> dial_code(std::string_view typed);

}  // namespace murk
