// Converts a Datum to JSON that reads back exactly: every bit of a number and byte of a string.
#pragma once

#include "core/archive.hpp"

namespace murk {

inline constexpr int deepest_json = 128;
inline constexpr std::size_t most_json_values = 4'000'000;

/// A number that is not finite becomes null. A byte that is not UTF-8 becomes `\udc80` to `\udcff`.
std::string write_json(const Datum& datum);
/// Is empty if the text is not JSON, or is past the limits above. Members of tables deeper than
/// `deepest_kept` are checked and then left out.
std::optional<Datum> read_json(std::string_view text, int deepest_kept = deepest_json);

}  // namespace murk
