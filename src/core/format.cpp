// Compiled apart, so that no other file sees the macro.
#define FMT_HEADER_ONLY
#include "core/format.hpp"

#include <fmt/format.h>

namespace murk {

std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments) {
    return fmt::vformat(pattern, arguments);
}

}  // namespace murk
