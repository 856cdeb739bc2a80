// Text that the player reads.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace murk {

/// Marks the engine's own player-facing text, so that it can be listed for translators.
constexpr const char* operator""_words(const char* text, std::size_t /*size*/) {
    return text;
}

/// One language: each text as it was written, and its translation.
using StringTable = std::map<std::string, std::string, std::less<>>;

/// `text` as `table` has it, if it does, with `{1}`, `{2}` and so on replaced by `parts`, which are
/// translated too. `table` may be null.
std::string translate(const StringTable* table, std::string_view text,
                      const std::vector<std::string>& parts = {});

}  // namespace murk
