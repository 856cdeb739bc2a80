#include "script/sandbox/pattern_cost.hpp"

#include <cctype>
#include <optional>
#include <vector>

namespace murk {
namespace {

bool in_character_class(unsigned char c, unsigned char name) {
    int is = 0;
    switch (std::tolower(name)) {
        // clang-format off
        case 'a': is = std::isalpha(c); break;
        case 'c': is = std::iscntrl(c); break;
        case 'd': is = std::isdigit(c); break;
        case 'g': is = std::isgraph(c); break;
        case 'l': is = std::islower(c); break;
        case 'p': is = std::ispunct(c); break;
        case 's': is = std::isspace(c); break;
        case 'u': is = std::isupper(c); break;
        case 'w': is = std::isalnum(c); break;
        case 'x': is = std::isxdigit(c); break;
        case 'z': is = c == 0 ? 1 : 0; break;
        default: return c == name;
            // clang-format on
    }
    return (is != 0) == (std::islower(name) != 0);
}

/// `item` is one character, `.`, `%x` or a whole `[set]`.
bool item_accepts(std::string_view item, unsigned char c) {
    const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(item[i]); };
    if (item[0] == '%') return in_character_class(c, byte(1));
    if (item[0] != '[') return item[0] == '.' || byte(0) == c;
    const bool wanted = item[1] != '^';
    const std::size_t close = item.size() - 1;
    for (std::size_t i = wanted ? 1 : 2; i < close; ++i) {
        if (item[i] == '%') {
            if (in_character_class(c, byte(++i))) return wanted;
        } else if (item[i + 1] == '-' && i + 2 < close) {
            if (byte(i) <= c && c <= byte(i + 2)) return wanted;
            i += 2;
        } else if (byte(i) == c) {
            return wanted;
        }
    }
    return !wanted;
}

class Rehearsal {
public:
    using End = std::optional<std::size_t>;
    /// Thrown where Lua would raise an error, and when the cost is too high.
    struct Over {};

    Rehearsal(std::string_view text, std::int64_t most) : text_(text), most_(most) {}

    End match_at(std::size_t at, std::string_view pattern) {
        captures_.clear();
        return match(at, pattern, 0);
    }
    [[nodiscard]] std::int64_t cost() const { return cost_; }

private:
    static constexpr std::size_t still_open = std::string_view::npos,
                                 position_only = still_open - 1;
    struct Capture {
        std::size_t start, length;
    };

    void spend(std::size_t steps) {
        cost_ += static_cast<std::int64_t>(steps);
        if (cost_ > most_) throw Over{};
    }

    std::string_view first_item(std::string_view pattern) {
        std::size_t length = pattern[0] == '%' ? 2 : 1;
        if (pattern[0] == '[') {
            length = pattern.starts_with("[^") ? 2 : 1;
            do {
                length += length < pattern.size() && pattern[length] == '%' ? 2 : 1;
            } while (length < pattern.size() && pattern[length] != ']');
            spend(++length / 8);
        }
        if (length > pattern.size()) throw Over{};
        return pattern.substr(0, length);
    }

    bool accepts(std::string_view item, std::size_t at) {
        spend(1 + item.size() / 8);
        return at < text_.size() && item_accepts(item, text_[at]);
    }

    End match(std::size_t at, std::string_view pattern, int depth) {
        constexpr int deeper_than_lua_goes = 220;
        if (depth > deeper_than_lua_goes) throw Over{};
        spend(1);
        for (End next = at; next; at = next.value_or(0)) {
            if (pattern.empty()) return at;
            if (pattern == "$") return at == text_.size() ? End{at} : End{};
            if (pattern[0] == '(') return open_capture(at, pattern, depth + 1);
            if (pattern[0] == ')') return close_capture(at, pattern.substr(1), depth + 1);
            if (is_special(pattern)) {
                next = take_special(at, pattern);
                continue;
            }
            const std::string_view item = first_item(pattern);
            pattern.remove_prefix(item.size());
            const char repeat = pattern.empty() ? ' ' : pattern[0];
            const bool optional = repeat == '*' || repeat == '-' || repeat == '?';
            if (optional || repeat == '+') pattern.remove_prefix(1);
            if (!accepts(item, at)) {
                if (!optional) return {};
            } else if (repeat == '?') {
                if (const End end = match(at + 1, pattern, depth + 1)) return end;
            } else if (repeat == '-') {
                return take_fewest(at, item, pattern, depth + 1);
            } else if (repeat == '*' || repeat == '+') {
                return take_most(repeat == '+' ? at + 1 : at, item, pattern, depth + 1);
            } else {
                next = at + 1;
            }
        }
        return {};
    }

    End take_fewest(std::size_t at, std::string_view item, std::string_view rest, int depth) {
        do {
            if (const End end = match(at, rest, depth)) return end;
        } while (accepts(item, at++));
        return {};
    }

    End take_most(std::size_t least, std::string_view item, std::string_view rest, int depth) {
        std::size_t at = least;
        while (accepts(item, at)) ++at;
        do {
            if (const End end = match(at, rest, depth)) return end;
        } while (at-- > least);
        return {};
    }

    End open_capture(std::size_t at, std::string_view pattern, int depth) {
        const bool position = pattern.starts_with("()");
        captures_.push_back({at, position ? position_only : still_open});
        const End end = match(at, pattern.substr(position ? 2 : 1), depth);
        if (!end) captures_.pop_back();
        return end;
    }

    End close_capture(std::size_t at, std::string_view rest, int depth) {
        for (std::size_t i = captures_.size(); i-- > 0;) {
            if (captures_[i].length != still_open) continue;
            captures_[i].length = at - captures_[i].start;
            const End end = match(at, rest, depth);
            if (!end) captures_[i].length = still_open;
            return end;
        }
        throw Over{};
    }

    static bool is_special(std::string_view pattern) {
        return pattern.size() > 1 && pattern[0] == '%' &&
               std::string_view{"bf0123456789"}.find(pattern[1]) != std::string_view::npos;
    }

    /// Takes `%bxy`, `%f[set]` or `%1` off the pattern.
    End take_special(std::size_t at, std::string_view& pattern) {
        const char which = pattern[1];
        pattern.remove_prefix(2);
        spend(1);
        if (which == 'b') return take_balanced(at, pattern);
        if (which == 'f') return take_frontier(at, pattern);
        const auto index = static_cast<std::size_t>(which - '1');
        if (index >= captures_.size() || captures_[index].length == still_open) throw Over{};
        const auto [start, length] = captures_[index];
        if (length > text_.size() - at) return {};
        spend(length / 16);
        return text_.substr(at, length) == text_.substr(start, length) ? End{at + length} : End{};
    }

    End take_balanced(std::size_t at, std::string_view& pattern) {
        if (pattern.size() < 2) throw Over{};
        const char open = pattern[0], close = pattern[1];
        pattern.remove_prefix(2);
        if (at == text_.size() || text_[at] != open) return {};
        for (int unclosed = 1; ++at < text_.size();) {
            spend(1);
            unclosed += text_[at] == close ? -1 : text_[at] == open ? 1 : 0;
            if (unclosed == 0) return at + 1;
        }
        return {};
    }

    End take_frontier(std::size_t at, std::string_view& pattern) {
        if (!pattern.starts_with('[')) throw Over{};
        const std::string_view set = first_item(pattern);
        pattern.remove_prefix(set.size());
        const bool entering = !item_accepts(set, at == 0 ? '\0' : text_[at - 1]) &&
                              item_accepts(set, at == text_.size() ? '\0' : text_[at]);
        return entering ? End{at} : End{};
    }

    std::string_view text_;
    std::int64_t most_;
    std::int64_t cost_ = 0;
    std::vector<Capture> captures_;
};

}  // namespace

std::int64_t pattern_cost(std::string_view text, std::size_t start, std::string_view pattern,
                          Search search, std::int64_t most) {
    const bool anchored = search != Search::Iterate && pattern.starts_with('^');
    if (anchored) pattern.remove_prefix(1);
    Rehearsal rehearsal{text, most};
    try {
        Rehearsal::End last;
        for (std::size_t at = start; at <= text.size();) {
            const Rehearsal::End end = rehearsal.match_at(at, pattern);
            if (anchored || (end && search == Search::First)) break;
            if (end && end != last) {
                at = *end;
                last = end;
            } else {
                ++at;
            }
        }
    } catch (const Rehearsal::Over&) {
        return rehearsal.cost();
    }
    return rehearsal.cost();
}

}  // namespace murk
