#include "import/maya/graph.hpp"

#include <algorithm>

namespace murk::maya {
namespace {

/// The length of the space at the front of `text`, or 0.
std::size_t space_at(std::string_view text) {
    if (text.starts_with("\xc2\xa0")) return 2;
    if (text.starts_with("\xef\xbb\xbf") || text.starts_with("\xe2\x80\x8b")) return 3;
    return static_cast<unsigned char>(text[0]) <= ' ' ? 1 : 0;
}

void skip_past(std::string_view& text, std::string_view end) {
    const std::size_t at = text.find(end, 2);
    text.remove_prefix(at == std::string_view::npos ? text.size() : at + end.size());
}

}  // namespace

bool Word::is_flag() const {
    return !quoted && text.size() > 1 && text[0] == '-' && text[1] >= 'a' && text[1] <= 'z' &&
           !text.starts_with("-nan") && !text.starts_with("-inf");
}

void skip_space(std::string_view& text) {
    while (!text.empty()) {
        if (const std::size_t size = space_at(text)) {
            text.remove_prefix(size);
        } else if (text.starts_with("//")) {
            skip_past(text, "\n");
        } else if (text.starts_with("/*")) {
            skip_past(text, "*/");
        } else {
            return;
        }
    }
}

std::optional<Word> take_word(std::string_view& text) {
    skip_space(text);
    if (text.empty()) return std::nullopt;
    const bool quoted = text[0] == '"';
    std::size_t end = 1;
    if (quoted) {
        while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2 : 1;
    } else if (text[0] != ';') {
        while (end < text.size() && text[end] != ';' && text[end] != '"' &&
               space_at(text.substr(end)) == 0) {
            ++end;
        }
    }
    const Word word{quoted ? text.substr(1, end - 1) : text.substr(0, end), quoted};
    text.remove_prefix(std::min(quoted ? end + 1 : end, text.size()));
    return word;
}

}  // namespace murk::maya
