// Text as people type it. Nothing here depends on the locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/bytes.hpp"
#include "core/problem.hpp"

namespace murk {

inline constexpr char32_t replacement_character = 0xfffd;

/// A saved text file with `\n` line ends and no byte-order mark. It is UTF-8, unless its mark says
/// UTF-16. Stray bytes, which are those that are not UTF-8, stay as they are: each reader passes
/// over its comments and calls `require_utf8` on the rest. Throws a ContentError for bad UTF-16.
std::string decode_text(ByteView bytes, const std::string& file = {});

bool is_utf8(std::string_view text);
/// Throws `stray_byte_error` at the line of the first stray byte. `place` is where `text` starts.
void require_utf8(std::string_view text, const Place& place);
ContentError stray_byte_error(const Place& place);
std::string replace_stray_bytes(std::string_view text, char32_t with = replacement_character);

/// Takes the first character off non-empty UTF-8 `text`. A bad byte is the replacement character.
char32_t take_character(std::string_view& text);
void append_character(std::string& text, char32_t character);

/// Both count the no-break space as a space.
std::string_view trim(std::string_view text);
std::vector<std::string_view> split_words(std::string_view text);

/// Keeps empty pieces.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string lower_case(std::string_view text);
std::string replace_all(std::string_view text, std::string_view old, std::string_view with);

/// In quotes and escaped. Bytes that are not UTF-8 become the replacement character.
std::string json_string(std::string_view text);

/// A finite number that fills `text`, spaces aside.
std::optional<double> parse_number(std::string_view text);
/// Numbers with commas between them.
std::optional<std::vector<double>> parse_numbers(std::string_view text);
/// `true`, `yes`, `on` and `1`, or their opposites, in any case.
std::optional<bool> parse_bool(std::string_view text);

/// The name that `typed` is most likely a slip for, if any is close.
std::optional<std::string> nearest_name(std::string_view typed,
                                        const std::vector<std::string>& names);
/// The end of a message about an unknown name: "did you mean 'a'?" or "choose from 'a', 'b'".
std::string suggest(std::string_view typed, const std::vector<std::string>& names);
/// `'a', 'b', 'c'`
std::string quoted_list(const std::vector<std::string>& names);

}  // namespace murk
