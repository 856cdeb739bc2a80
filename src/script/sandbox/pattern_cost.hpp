// Lua's pattern matcher backtracks, cannot be interrupted, and can take years. So each search is
// first rehearsed here, along the same path, to find what it would cost.
#pragma once

#include <cstdint>
#include <string_view>

namespace murk {

enum class Search : std::uint8_t {
    First,    // find and match
    Replace,  // gsub
    Iterate,  // gmatch, where `^` is an ordinary character
};

/// The steps that a search from `start` takes. Gives up, and returns more, once past `most`.
/// A malformed pattern costs what it takes to reach the mistake.
std::int64_t pattern_cost(std::string_view text, std::size_t start, std::string_view pattern,
                          Search search, std::int64_t most);

}  // namespace murk
