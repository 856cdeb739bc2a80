#include "asset/condition.hpp"

#include <algorithm>

#include "asset/sheets.hpp"
#include "core/choice.hpp"
#include "core/random.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

void add_flag_names(std::vector<std::string>& names, const Properties& markup,
                    std::string_view key) {
    for (const std::string& name : get_texts(markup, key)) {
        const auto place = std::ranges::lower_bound(names, name);
        if (place == names.end() || *place != name) names.insert(place, name);
    }
}

/// A failing tube burns for a few seconds, and then stutters.
std::string faulty_pattern(std::string_view name) {
    Random random{hash_bytes(bytes_of(name))};
    std::string pattern;
    for (int spell = 0; spell < 6; ++spell) {
        pattern.append(6 + random.below(30), 'x');
        for (std::uint32_t stutters = 1 + random.below(3); stutters > 0; --stutters) {
            pattern.append(1 + random.below(3), '.');
            pattern.append(1 + random.below(2), 'x');
        }
    }
    return pattern;
}

}  // namespace

bool Condition::holds(const Properties& flags) const {
    const auto is_set = [&](const std::string& name) {
        const auto found = flags.find(name);
        if (found == flags.end()) return false;
        const bool* truth = std::get_if<bool>(&found->second);
        return truth == nullptr || *truth;
    };
    return std::ranges::all_of(when, is_set) && std::ranges::none_of(unless, is_set);
}

bool Condition::implies(const Condition& other) const {
    return std::includes(when.begin(), when.end(), other.when.begin(), other.when.end()) &&
           std::includes(unless.begin(), unless.end(), other.unless.begin(), other.unless.end()) &&
           (other.blink.empty() || other.blink == blink);
}

Condition read_condition(const Properties& markup, Condition inherited) {
    add_flag_names(inherited.when, markup, "when");
    add_flag_names(inherited.unless, markup, "unless");
    return inherited;
}

void write_condition(const Condition& condition, Properties& markup) {
    const auto write = [&](const char* key, const std::vector<std::string>& names) {
        std::string list;
        for (const std::string& name : names) list.append(list.empty() ? "" : ",").append(name);
        if (!list.empty()) markup[key] = list;
    };
    write("when", condition.when);
    write("unless", condition.unless);
}

std::string blink_pattern(std::string_view typed, std::string_view name) {
    constexpr std::size_t longest = 600;
    std::string pattern = lower_case(trim(typed));
    if (pattern == "faulty") return faulty_pattern(name);
    if (pattern.size() > longest || pattern.find_first_not_of("x.") != std::string::npos) {
        refuse(
            "'blink' cannot be '{:.40}'; write 'faulty', or up to {} tenths of a second as x for "
            "on and . for off, such as 'xxxx..'",
            typed, longest);
    }
    return pattern;
}

float blink_level(std::string_view pattern, std::uint64_t ticks, bool softened) {
    if (pattern.empty()) return 1;
    constexpr std::uint64_t ticks_a_letter = 6;
    const std::uint64_t length = pattern.size(), now = ticks / ticks_a_letter % length;
    // The weights fall off evenly on each side, and add up to the square of the reach.
    const int reach = softened ? 10 : 1;
    int sum = 0;
    for (int away = 1 - reach; away < reach; ++away) {
        const auto at = static_cast<std::size_t>((now + reach * length + away) % length);
        if (pattern[at] == 'x') sum += reach - std::abs(away);
    }
    return static_cast<float>(sum) / static_cast<float>(reach * reach);
}

}  // namespace murk
