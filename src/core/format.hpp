#pragma once

#include <fmt/core.h>

#include <string>

namespace murk {

std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments);

/// Use this for fmt::format: fmt's implementation is compiled once, behind it, and linked in.
template <class... Arguments>
std::string format_text(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
    return format_arguments(pattern, fmt::make_format_args(arguments...));
}

}  // namespace murk
