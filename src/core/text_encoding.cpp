#include <utf8.h>

#include <algorithm>
#include <bit>

#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

std::string from_utf16(ByteView bytes, const std::string& file) {
    const std::size_t high = bytes[0] == 0xfe ? 0 : 1;  // The mark shows the order of the bytes.
    std::u16string units;
    for (std::size_t at = 2; at + 1 < bytes.size(); at += 2)
        units += static_cast<char16_t>(bytes[at + high] << 8 | bytes[at + 1 - high]);
    std::string text;
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } catch (const utf8::invalid_utf16&) {
        throw ContentError{{file, 1 + static_cast<int>(std::ranges::count(text, '\n'))},
                           "this line has half of a UTF-16 character; type it again"};
    }
    return text;
}

}  // namespace

std::string decode_text(ByteView bytes, const std::string& file) {
    while (text_of(bytes).starts_with("\xef\xbb\xbf")) bytes = bytes.subspan(3);
    const std::string_view raw = text_of(bytes);
    const bool is_utf16 = raw.starts_with("\xff\xfe") || raw.starts_with("\xfe\xff");
    std::string text = replace_all(is_utf16 ? from_utf16(bytes, file) : raw, "\r\n", "\n");
    std::ranges::replace(text, '\r', '\n');
    return text;
}

bool is_utf8(std::string_view text) {
    return utf8::is_valid(text.begin(), text.end());
}

void require_utf8(std::string_view text, const Place& place) {
    const auto stray = utf8::find_invalid(text.begin(), text.end());
    if (stray == text.end()) return;
    const auto lines = static_cast<int>(std::count(text.begin(), stray, '\n'));
    throw stray_byte_error({place.file, std::max(place.line, 1) + lines, place.object});
}

ContentError stray_byte_error(const Place& place) {
    return {place,
            "this text is not UTF-8, and its code page cannot be told; open the file in an editor "
            "that shows it correctly, and save it as UTF-8"};
}

std::string replace_stray_bytes(std::string_view text, char32_t with) {
    std::string result;
    utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(result), with);
    return result;
}

char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<std::uint8_t>(text.front());
    // The count of a lead byte's high bits is the length of its character.
    const std::string_view bytes = text.substr(0, std::max(std::countl_one(lead), 1));
    const bool is_whole = lead < 0x80 || is_utf8(bytes);
    text.remove_prefix(is_whole ? bytes.size() : 1);
    return is_whole ? utf8::unchecked::peek_next(bytes.begin()) : replacement_character;
}

std::string json_string(std::string_view text) {
    std::string quoted = "\"";
    while (!text.empty()) {
        const char32_t character = take_character(text);
        if (character < ' ' || character == '"' || character == '\\') {
            quoted += format_text("\\u{:04x}", static_cast<unsigned>(character));
        } else {
            append_character(quoted, character);
        }
    }
    return quoted + '"';
}

void append_character(std::string& text, char32_t character) {
    const bool exists = character <= 0x10ffff && (character < 0xd800 || character > 0xdfff);
    utf8::unchecked::append(exists ? character : replacement_character, std::back_inserter(text));
}

}  // namespace murk
