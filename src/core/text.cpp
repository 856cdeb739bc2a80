#include "core/text.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>

namespace murk {
namespace {

constexpr std::string_view no_break_space = "\xc2\xa0";

std::size_t leading_space(std::string_view text) {
    if (text.starts_with(no_break_space)) return no_break_space.size();
    return text.find_first_of(" \t\n\r\v\f") == 0 ? 1 : 0;
}

}  // namespace

std::string_view trim(std::string_view text) {
    while (const std::size_t size = leading_space(text.substr(0, 2))) text.remove_prefix(size);
    while (!text.empty()) {
        const std::size_t size = text.ends_with(no_break_space) ? no_break_space.size() : 1;
        if (leading_space(text.substr(text.size() - size)) == 0) break;
        text.remove_suffix(size);
    }
    return text;
}

std::vector<std::string_view> split_words(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trim(text); !text.empty(); text = trim(text)) {
        std::size_t end = 0;
        while (end < text.size() && leading_space(text.substr(end, 2)) == 0) ++end;
        words.push_back(text.substr(0, end));
        text.remove_prefix(end);
    }
    return words;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::string lower_case(std::string_view text) {
    std::string lower{text};
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string replace_all(std::string_view text, std::string_view old, std::string_view with) {
    std::string result;
    result.reserve(text.size());
    for (std::size_t at = 0; (at = text.find(old)) != std::string_view::npos;) {
        result.append(text.substr(0, at)).append(with);
        text.remove_prefix(at + old.size());
    }
    result += text;
    return result;
}

std::optional<double> parse_number(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    double value = 0;
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

std::optional<std::vector<double>> parse_numbers(std::string_view text) {
    std::vector<double> numbers;
    for (const std::string_view piece : split(text, ',')) {
        const auto number = parse_number(piece);
        if (!number) return std::nullopt;
        numbers.push_back(*number);
    }
    return numbers;
}

std::optional<bool> parse_bool(std::string_view text) {
    const std::string word = lower_case(trim(text));
    if (word == "true" || word == "yes" || word == "on" || word == "1") return true;
    if (word == "false" || word == "no" || word == "off" || word == "0") return false;
    return std::nullopt;
}

}  // namespace murk
