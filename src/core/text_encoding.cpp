#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        const std::size_t before = text.size();
        if (take_character(text) == replacement_character && before - text.size() == 1) {
            return false;
        }
    }
    return true;
}

std::string from_windows_1252(ByteView bytes) {
    // Bytes 0x80 to 0x9f; the rest match Unicode.
    constexpr std::u16string_view high =
        u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
    std::string text;
    for (const std::uint8_t byte : bytes) {
        append_character(text, byte >= 0x80 && byte < 0xa0 ? high[byte - 0x80] : byte);
    }
    return text;
}

std::string from_utf16(ByteView bytes, bool big_endian) {
    const auto unit = [&](std::size_t at) -> char32_t {
        return big_endian ? bytes[at] << 8 | bytes[at + 1] : bytes[at + 1] << 8 | bytes[at];
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t character = unit(at);
        if (character >> 10 == 0x36 && at + 3 < bytes.size() && unit(at + 2) >> 10 == 0x37) {
            at += 2;
            character = 0x10000 + ((character & 0x3ff) << 10 | (unit(at) & 0x3ff));
        }
        append_character(text, character);
    }
    return text;
}

std::string to_utf8(ByteView bytes) {
    const std::string_view raw = text_of(bytes);
    if (raw.starts_with("\xff\xfe")) return from_utf16(bytes.subspan(2), false);
    if (raw.starts_with("\xfe\xff")) return from_utf16(bytes.subspan(2), true);
    return is_utf8(raw) ? std::string{raw} : from_windows_1252(bytes);
}

bool is_character(char32_t code) {
    return code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
}

}  // namespace

std::string decode_text(ByteView bytes) {
    while (text_of(bytes).starts_with("\xef\xbb\xbf")) bytes = bytes.subspan(3);
    const std::string text = to_utf8(bytes);
    std::string result;
    result.reserve(text.size());
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] != '\r') {
            result += text[i];
        } else if (i + 1 == text.size() || text[i + 1] != '\n') {
            result += '\n';
        }
    }
    return result;
}

char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<std::uint8_t>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;

    const auto followers = static_cast<std::size_t>(std::countl_one(lead) - 1);
    if (followers < 1 || followers > 3 || followers > text.size()) return replacement_character;
    char32_t code = lead & (0x3f >> followers);
    for (const char follower : text.substr(0, followers)) {
        if ((follower & 0xc0) != 0x80) return replacement_character;
        code = code << 6 | (follower & 0x3f);
    }
    constexpr char32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    if (code < smallest[followers] || !is_character(code)) return replacement_character;
    text.remove_prefix(followers);
    return code;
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
    if (!is_character(character)) character = replacement_character;
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    int followers = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    text += static_cast<char>(0xff80 >> followers | character >> (6 * followers));
    while (followers-- > 0) text += static_cast<char>(0x80 | (character >> (6 * followers) & 0x3f));
}

}  // namespace murk
