#include "mutate.hpp"

#include <array>
#include <cstring>
#include <limits>

namespace murk::fuzz {
namespace {

constexpr std::string_view number_letters = "0123456789.-";
constexpr std::string_view word_ends = " \t\n\"=,:;.[]{}<>|";

std::size_t below(std::size_t count, Random& random) {
    return random.below(static_cast<std::uint32_t>(count));
}

template <class Items>
auto one_of(const Items& items, Random& random) {
    return items[below(items.size(), random)];
}

struct Piece {
    std::size_t at = 0, size = 0;
};

/// What lies between two of `ends`, somewhere in `text`.
Piece any_piece(std::string_view text, std::string_view ends, Random& random) {
    const std::size_t within = text.find_first_not_of(ends, below(text.size(), random));
    if (within == text.npos) return {};
    const std::size_t at = text.find_last_of(ends, within) + 1;
    return {at, text.substr(at, text.find_first_of(ends, within) - at).size()};
}

void change_number(std::string& text, Random& random) {
    constexpr std::array extremes{"0",      "-1",      "0.001",      "1e-20",       "1e-45",
                                  "1e-320", "179.99",  "256",        "32767",       "65536",
                                  "999999", "-999999", "2147483647", "-2147483648", "4294967295",
                                  "1e19",   "3e38",    "-3e38",      "1e308",       "1e999"};
    const std::size_t digit = text.find_first_of("0123456789", below(text.size(), random));
    if (digit == text.npos) return;
    const std::size_t at = text.find_last_not_of(number_letters, digit) + 1;
    text.replace(
        at, text.find_first_not_of(number_letters, digit) - at,
        random.below(3) == 0 ? std::to_string(random.below(10)) : one_of(extremes, random));
}

void change_word(std::string& text, std::span<const std::string> words, Random& random) {
    const Piece old = any_piece(text, word_ends, random), own = any_piece(text, word_ends, random);
    text.replace(old.at, old.size,
                 words.empty() || random.below(3) == 0 ? text.substr(own.at, own.size)
                                                       : one_of(words, random));
}

void drop_or_repeat(std::string& text, Random& random) {
    const std::string end(1, one_of(std::string_view{"\n\n, "}, random));
    const Piece piece = any_piece(text, end, random);
    if (random.below(2) == 0) {
        text.erase(piece.at, piece.size + 1);
    } else {
        text.insert(any_piece(text, end, random).at, text.substr(piece.at, piece.size) + end);
    }
}

template <class Number>
void write_extreme(std::string& bytes, Random& random) {
    using Limits = std::numeric_limits<Number>;
    constexpr std::array<Number, 8> extremes{0,
                                             -1,
                                             Limits::lowest(),
                                             Limits::max(),
                                             Limits::max() / 1024,
                                             Limits::denorm_min(),
                                             Limits::infinity(),
                                             Limits::quiet_NaN()};
    const Number number = one_of(extremes, random);
    if (bytes.size() < sizeof number) return;
    std::memcpy(&bytes[below(bytes.size() - sizeof number + 1, random)], &number, sizeof number);
}

}  // namespace

void mutate(std::string& input, std::span<const std::string> words, Random& random) {
    const std::uint32_t way = random.below(3);
    if (input.find('\0') == input.npos) {
        if (way == 0) change_number(input, random);
        if (way == 1) change_word(input, words, random);
        if (way == 2) drop_or_repeat(input, random);
    } else {
        if (way == 0) write_extreme<std::int16_t>(input, random);
        if (way == 1) write_extreme<std::int32_t>(input, random);
        if (way == 2) write_extreme<float>(input, random);
    }
}

}  // namespace murk::fuzz
