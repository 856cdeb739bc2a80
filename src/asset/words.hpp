// Text that the player reads.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

namespace murk {

/// Marks the engine's own player-facing text, so that it can be listed for translators.
constexpr const char* operator""_words(const char* text, std::size_t /*size*/) {
    return text;
}

/// One language: each text as it was written, and its translation.
using StringTable = std::map<std::string, std::string, std::less<>>;

/// `text` as `table` has it, or else as it is. `table` may be null.
std::string_view translation_of(const StringTable* table, std::string_view text);

/// Adds to `result` what `translate` gives.
template <class Text>
void append_translation(Text& result, const StringTable* table, std::string_view text,
                        std::span<const std::string> parts) {
    std::string_view rest = translation_of(table, text);
    for (std::size_t open = 0; (open = rest.find('{')) != std::string_view::npos;) {
        const bool braced = open + 2 < rest.size() && rest[open + 2] == '}';
        const auto part = braced ? static_cast<std::size_t>(rest[open + 1] - '1') : parts.size();
        result += rest.substr(0, open);
        result += part < parts.size() ? translation_of(table, parts[part]) : "{";
        rest.remove_prefix(open + (part < parts.size() ? 3 : 1));
    }
    result += rest;
}

/// `text` as `table` has it, if it does, with `{1}`, `{2}` and so on replaced by `parts`, which are
/// translated too. `table` may be null.
std::string translate(const StringTable* table, std::string_view text,
                      const std::vector<std::string>& parts = {});

}  // namespace murk
