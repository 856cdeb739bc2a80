#include "import/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "core/text.hpp"

namespace murk {
namespace {

/// In bytes. The library takes quadratic time over a run of accents, and no name is this long.
constexpr std::size_t longest_normalised_run = 1024;

bool is_ascii_byte(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

void append_normalised(std::string& text, std::string_view run) {
    utf8proc_uint8_t* result = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(run.data()), std::ssize(run),
                     &result, static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner{result, std::free};
    text += size < 0 ? run : text_of(ByteView{result, static_cast<std::size_t>(size)});
}

}  // namespace

std::string normalised(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    while (!text.empty()) {
        // An ASCII character never joins what comes before it, so each begins a run of its own.
        const std::string_view run{text.begin(),
                                   std::find_if(text.begin() + 1, text.end(), is_ascii_byte)};
        if (run.size() == 1 || run.size() > longest_normalised_run) {
            result += run;
        } else {
            append_normalised(result, run);
        }
        text.remove_prefix(run.size());
    }
    return result;
}

char32_t windows_1252_character(std::uint8_t byte) {
    // Bytes 0x80 to 0x9f; the rest match Unicode.
    constexpr std::u16string_view high =
        u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
    return byte >= 0x80 && byte < 0xa0 ? high[byte - 0x80] : byte;
}

std::string asset_name(const Path& file) {
    return normalised(file.stem().string());
}

std::string folded_name(std::string_view name) {
    return lower_case(normalised(name));
}

}  // namespace murk
