// The words of a Maya ASCII file, which is a list of MEL commands.
#pragma once

#include <optional>
#include <string_view>

namespace murk::maya {

struct Word {
    std::string_view text;  // without its quotes
    bool quoted = false;

    [[nodiscard]] bool is(std::string_view bare) const { return !quoted && text == bare; }
    [[nodiscard]] bool is_flag() const;
};

/// Drops spaces and comments from the front of `text`.
void skip_space(std::string_view& text);

/// Takes the next word off `text`. A `;` is a word, and a string left open takes all that is left.
std::optional<Word> take_word(std::string_view& text);

}  // namespace murk::maya
