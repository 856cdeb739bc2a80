#include "import/room/line.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

/// Undoes what word processors and web pages do to spaces, minus signs and quotes. Stray bytes
/// stay.
std::string plain_punctuation(std::string_view text) {
    const bool has_quotes = text.find('"') != std::string_view::npos;
    std::string plain;
    while (!text.empty()) {
        const char first = text.front();
        const std::size_t size = text.size();
        char32_t c = take_character(text);
        if (c == replacement_character && size - text.size() == 1) {
            plain += first;
            continue;
        }
        if (c == 0xfeff || c == 0x200b || c == 0x1a) continue;
        if (c < ' ' || c == 0xa0 || c == 0x202f || c == 0x3000) c = ' ';
        if (c == 0x2212) c = '-';
        if (!has_quotes && (c == 0x201c || c == 0x201d)) c = '"';
        append_character(plain, c);
    }
    return plain;
}

Value option_value(const std::string& text) {
    if (const auto number = parse_number(text)) return *number;
    // Two might be one number with a decimal comma, so they stay as typed.
    if (const auto numbers = parse_numbers(text); numbers && numbers->size() > 2) return *numbers;
    const std::string word = lower_case(text);
    if (word == "true" || word == "false") return word == "true";
    return text;
}

}  // namespace

RoomLine::RoomLine(std::string_view text, Place place) : place_(std::move(place)) {
    constexpr std::size_t longest_line = 10'000;
    text = trim(text);
    text_ = plain_punctuation(text.substr(0, longest_line));
    std::size_t at = 0;
    while ((at = text_.find_first_not_of(' ', at)) != std::string::npos && text_[at] != '#' &&
           text_.compare(at, 2, "//") != 0) {
        words_.push_back(scan_word(at));
        at = words_.back().end;
    }
    if (at == std::string::npos && text.size() > longest_line)
        refuse("the line has over 10,000 characters; shorten it");
    require_utf8(std::string_view{text_}.substr(0, at), place_);
}

RoomLine::Word RoomLine::scan_word(std::size_t at) const {
    Word word{.begin = at};
    bool in_quotes = false;
    for (; at < text_.size(); ++at) {
        const char c = text_[at];
        if (c == '"' && !(in_quotes && text_.compare(at, 2, "\"\"") == 0)) {
            in_quotes = !in_quotes;
            word.quoted = true;
        } else if (in_quotes) {
            word.text += c;
            if (c == '"') ++at;
        } else if (c == ' ') {
            const std::size_t next = text_.find_first_not_of(' ', at);
            if (next == std::string::npos || (text_[next] != '=' && text_[at - 1] != '=')) break;
            at = next - 1;
        } else if (text_.compare(at, 2, "//") == 0) {
            break;
        } else {
            if (c == '=') word.equals = std::min(word.equals, word.text.size());
            word.text += c;
        }
    }
    if (in_quotes) refuse("a quotation is not closed; end it with \"");
    word.end = at;
    return word;
}

std::string RoomLine::word(std::string_view what) {
    if (at_end() || words_[next_].text.empty()) refuse(format_text("the {} is missing", what));
    return words_[next_++].text;
}

double RoomLine::read_number(std::string_view text, std::string_view what) const {
    std::string digits{text};
    if (digits.ends_with(',')) digits.pop_back();
    std::ranges::replace(digits, ',', '.');
    const auto number = parse_number(digits);
    if (!number) {
        refuse(format_text("the {} is '{:.40}', which is not a number{}", what, text,
                           digits == text ? "" : " (put spaces between numbers, not commas)"));
    }
    if (std::abs(*number) > room_reach) {
        refuse(format_text("the {} is {:.40}, and the limit is a million", what, text));
    }
    return *number;
}

double RoomLine::number(std::string_view what) {
    return read_number(word(what), what);
}

glm::dvec3 RoomLine::point() {
    return {number("X"), number("Y"), number("Z")};
}

Aabb RoomLine::box() {
    Aabb box;
    box.add(Vec3{number("first X"), number("first Y"), number("first Z")});
    box.add(Vec3{number("second X"), number("second Y"), number("second Z")});
    return box;
}

std::string RoomLine::file_name() {
    if (next_ + 1 >= words_.size()) return word("file name");
    const std::size_t begin = words_[next_].begin;
    next_ = words_.size();
    return text_.substr(begin, words_.back().end - begin);
}

void RoomLine::take_option(Properties& options) {
    const Word& word = words_.back();
    const std::string key = lower_case(word.text.substr(0, word.equals));
    const std::string value = word.text.substr(word.equals + 1);
    if (key.empty()) refuse("'=' has no name before it");
    if (!options.emplace(key, word.quoted ? Value{value} : option_value(value)).second)
        refuse(format_text("'{:.40}' is given twice", key));
    words_.pop_back();
}

Properties RoomLine::options(std::initializer_list<std::string_view> keys) {
    Properties options;
    while (!at_end() && words_.back().equals != std::string::npos &&
           std::ranges::count(keys,
                              lower_case(words_.back().text.substr(0, words_.back().equals))) > 0)
        take_option(options);
    return options;
}

Properties RoomLine::options() {
    Properties options;
    while (!at_end() && words_.back().equals != std::string::npos) take_option(options);
    const auto is_option = [](const Word& word) { return word.equals != std::string::npos; };
    if (std::ranges::any_of(words_, is_option)) {
        refuse(format_text("'{:.40}' comes after a KEY=VALUE (a value with spaces needs quotes)",
                           words_.back().text));
    }
    return options;
}

void RoomLine::finish() const {
    if (at_end()) return;
    refuse(format_text("'{:.40}' is left over (a comment starts with //)", words_[next_].text));
}

double RoomLine::take_number(Properties& options, const std::string& key, double fallback) const {
    const auto option = options.extract(key);
    return option ? read_number(as_text(option.mapped()), key) : fallback;
}

std::vector<double> RoomLine::take_numbers(Properties& options, const std::string& key,
                                           std::size_t count) const {
    const auto option = options.extract(key);
    if (!option) return {};
    const auto numbers = as_numbers(option.mapped());
    const auto in_reach = [](double number) { return std::abs(number) <= room_reach; };
    if (!numbers || numbers->size() != count || !std::ranges::all_of(*numbers, in_reach)) {
        refuse(
            format_text("'{}' takes {} numbers, with commas between them and a point for decimals",
                        key, count));
    }
    return *numbers;
}

void RoomLine::refuse(const std::string& cause) const {
    throw ContentError{place_, usage.empty() ? cause : format_text("{}; write '{}'", cause, usage)};
}

std::string room_word(std::string_view name) {
    std::string word;
    for (const char c : plain_punctuation(name)) word.append(c == '"' ? 2 : 1, c);
    const bool is_plain = !word.empty() && word.find_first_of(" \"#/=") == std::string::npos;
    return is_plain ? word : '"' + word + '"';
}

}  // namespace murk
